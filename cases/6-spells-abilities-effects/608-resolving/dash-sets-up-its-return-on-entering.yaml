format: 1
id: dash-sets-up-its-return-on-entering
title: A dashed creature returns to the hand at the end step
rules:
  2026-04: ["608.3g"]
players:
  - name: Alex
    hand: [Mardu Strike Leader]
    battlefield: [4 Swamp]
  - name: Bianca
steps:
  - {cast: Mardu Strike Leader, by: Alex, using: dash}
  - resolve: all
  - advance: end
  - expect: {cards: {Mardu Strike Leader: {zone: battlefield}}, game: {stack: 1}}
  - resolve: all
  - expect: {cards: {Mardu Strike Leader: {zone: hand}}}
