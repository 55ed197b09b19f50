format: 1
id: any-opponent-may-in-turn-order
title: As Vexing Devil's trigger resolves, each opponent chooses whether to take its damage, and its controller is not asked
rules:
  2026-04: ["608.2d"]
players:
  - {name: Alex, hand: [Vexing Devil], battlefield: [Mountain]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {cast: Vexing Devil, by: Alex}
branches:
  - name: one does
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: false}, {by: Carissa, accept: true}], shows: []}
      - expect: {players: {Bianca: {life: 20}, Carissa: {life: 16}}, cards: {Vexing Devil: {zone: graveyard}}}
  - name: nobody does
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: false}, {by: Carissa, accept: false}], shows: []}
      - expect: {cards: {Vexing Devil: {zone: battlefield}}}
