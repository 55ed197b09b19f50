format: 1
id: abilities-make-a-creature-a-target
title: A creature becomes the target of an activated ability, or of a triggered one, as that goes on the stack
rules:
  2026-04: ["601.2c", "602.2b", "603.3d"]
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer, 3 Island]
    hand: [Man-o'-War]
  - name: Bianca
    battlefield: [{card: Skulking Ghost, counters: {+1/+1: 1}}]
branches:
  - name: activated
    steps:
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Skulking Ghost]}
      - resolve: all
      - expect: {cards: {Skulking Ghost: {zone: graveyard}}}
  - name: triggered
    steps:
      - {cast: Man-o'-War, by: Alex}
      - {resolve: all, choices: [{by: Alex, pick: [Skulking Ghost]}]}
      - expect: {cards: {Skulking Ghost: {zone: graveyard}}}
