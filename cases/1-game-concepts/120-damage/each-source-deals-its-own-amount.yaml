format: 1
id: each-source-deals-its-own-amount
title: With Wave of Reckoning each creature deals itself damage equal to its own power
rules:
  2026-04: ["120.2b"]
players:
  - name: Alex
    battlefield: [Horned Turtle, 5 Plains]
    hand: [Wave of Reckoning]
  - name: Bianca
    battlefield: [Giant Spider, Hill Giant]
steps:
  - {cast: Wave of Reckoning, by: Alex}
  - resolve: all
  - expect: {cards: {Horned Turtle: {damage: 1}, Giant Spider: {damage: 2}, Hill Giant: {zone: graveyard}}}
