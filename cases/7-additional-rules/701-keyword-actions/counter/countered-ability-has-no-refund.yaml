format: 1
id: countered-ability-has-no-refund
title: A countered ability does nothing and its sacrifice stays paid
rules:
  2026-04: ["701.6a", "701.6b"]
players:
  - name: Alex
    battlefield: [Mogg Fanatic]
  - name: Bianca
    battlefield: [Island]
    hand: [Stifle]
steps:
  - {activate: Mogg Fanatic, by: Alex, targets: [Bianca]}
  - {cast: Stifle, by: Bianca, targets: [{ability: Mogg Fanatic}]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 20}}
      cards: {Mogg Fanatic: {zone: graveyard}}
