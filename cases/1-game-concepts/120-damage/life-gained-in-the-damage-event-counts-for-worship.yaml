format: 1
id: life-gained-in-the-damage-event-counts-for-worship
title: Worship does not apply when life gained from Awe Strike in the same event keeps the total above 0
rules:
  2026-04: ["120.4c", "120.4d"]
examples: ["120.4d-2"]
notes: "Bianca loses 5 and gains 5 at once, so she stays at 2. Without Awe Strike, Worship leaves her at 1."
players:
  - name: Alex
    battlefield: [{card: Silverback Ape, as: first}, {card: Silverback Ape, as: second}]
  - name: Bianca
    life: 2
    hand: [Awe Strike]
    battlefield: [Plains, Worship, Grizzly Bears]
steps:
  - {attack: {first: Bianca, second: Bianca}, by: Alex}
branches:
  - name: with awe strike
    steps:
      - {cast: Awe Strike, by: Bianca, targets: [first]}
      - resolve: all
      - advance: end-combat
      - expect: {players: {Bianca: {life: 2}}, cards: {Awe Strike: {zone: graveyard}}}
  - name: without
    steps:
      - advance: end-combat
      - expect: {players: {Bianca: {life: 1}}}
