format: 1
id: paying-to-end-a-licid-effect
title: Paying to end a Licid's effect takes effect at once, without the stack
rules:
  2026-04: ["116.2c"]
players:
  - name: Alex
    battlefield: [Gliding Licid, Grizzly Bears, 2 Island]
  - name: Bianca
steps:
  - {activate: Gliding Licid, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
  - {special: Gliding Licid, by: Alex}
  - expect: {game: {stack: 0}, cards: {Grizzly Bears: {keywords: []}, Gliding Licid: {types: [Creature]}}}
