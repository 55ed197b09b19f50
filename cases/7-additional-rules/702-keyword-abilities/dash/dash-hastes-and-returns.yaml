format: 1
id: dash-hastes-and-returns
title: A dashed creature attacks at once and returns to hand at the end step
rules:
  2026-04: ["702.109a"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Mardu Strike Leader]
  - name: Bianca
branches:
  - name: dashed
    steps:
      - {cast: Mardu Strike Leader, by: Alex, using: dash}
      - resolve: all
      - {attack: {Mardu Strike Leader: Bianca}, by: Alex}
      - advance: end
      - resolve: all
      - expect:
          players: {Bianca: {life: 17}}
          cards: {Mardu Strike Leader: {zone: hand}}
  - name: cast
    steps:
      - {cast: Mardu Strike Leader, by: Alex}
      - resolve: all
      - expect:
          cards: {Mardu Strike Leader: {keywords: []}}
      - advance: end
      - resolve: all
      - expect:
          cards: {Mardu Strike Leader: {zone: battlefield}}
