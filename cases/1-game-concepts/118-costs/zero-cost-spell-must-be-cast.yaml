format: 1
id: zero-cost-spell-must-be-cast
title: Ornithopter stays in hand until it is cast, needs no mana, and uses the stack
rules:
  2026-04: ["118.5", "118.5a", "107.4d"]
players:
  - name: Alex
    hand: [Ornithopter]
  - name: Bianca
steps:
  - advance: main-2
  - expect: {cards: {Ornithopter: {zone: hand}}}
  - {cast: Ornithopter, by: Alex}
  - expect: {cards: {Ornithopter: {zone: stack}}}
  - resolve: all
  - expect: {cards: {Ornithopter: {zone: battlefield}}}
