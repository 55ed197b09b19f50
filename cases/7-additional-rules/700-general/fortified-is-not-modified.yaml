format: 1
id: fortified-is-not-modified
title: A land creature with only a Fortification attached is not modified
rules:
  2026-04: ["700.9"]
players:
  - name: Alex
    battlefield: [Envoy of the Ancestors, Dryad Arbor, {card: Grizzly Bears, counters: {+1/+1: 1}}, Darksteel Garrison, 3 Plains]
  - name: Bianca
steps:
  - {activate: Darksteel Garrison, by: Alex, targets: [Dryad Arbor], pay: [3 Plains]}
  - resolve: all
  - expect: {cards: {Dryad Arbor: {keywords: [indestructible]}, Grizzly Bears: {keywords: [lifelink]}}}
