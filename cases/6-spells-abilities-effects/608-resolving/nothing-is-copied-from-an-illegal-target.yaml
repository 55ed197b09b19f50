format: 1
id: nothing-is-copied-from-an-illegal-target
title: Fleeting Reflection copies nothing if the creature to be copied has left
rules:
  2026-04: ["608.2b", "707.4"]
players:
  - name: Alex
    battlefield: [Hill Giant, 2 Island]
    hand: [Fleeting Reflection]
  - name: Bianca
    battlefield: [Grizzly Bears, Mountain]
    hand: [Shock]
steps:
  - {cast: Fleeting Reflection, by: Alex, targets: [Hill Giant, Grizzly Bears]}
branches:
  - name: still there
    steps:
      - resolve: all
      - expect: {cards: {Hill Giant: {name: Grizzly Bears}}}
  - name: gone
    steps:
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Hill Giant: {name: Hill Giant, power: 3}, Fleeting Reflection: {zone: graveyard}}}
