format: 1
id: dash-sets-up-its-return-on-entering
title: A dashed creature returns to the hand at the end step
rules:
  2026-04: ["608.3g"]
players:
  - name: Alex
    hand: [Mardu Scout]
    battlefield: [2 Mountain]
  - name: Bianca
steps:
  - {cast: Mardu Scout, by: Alex, using: dash}
  - resolve: all
  - advance: end
  - expect: {cards: {Mardu Scout: {zone: battlefield}}, game: {stack: 1}}
  - resolve: all
  - expect: {cards: {Mardu Scout: {zone: hand}}}
