format: 1
id: prevention-side-effect-happens-once
title: Phantom Centaur takes unpreventable damage and still loses exactly one counter
rules:
  2026-04: ["615.12", "615.12a"]
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer, Leyline of Punishment]
  - name: Bianca
    battlefield: [{card: Phantom Centaur, counters: {+1/+1: 3}}]
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Phantom Centaur]}
  - resolve: all
  - expect: {cards: {Phantom Centaur: {damage: 1, counters: {+1/+1: 2}}}}
