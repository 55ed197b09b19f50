format: 1
id: dash-hastes-and-returns
title: A dashed creature attacks at once and returns to hand at the end step
rules:
  2026-04: ["702.109a"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Mardu Scout]
  - name: Bianca
branches:
  - name: dashed
    steps:
      - {cast: Mardu Scout, by: Alex, using: dash}
      - resolve: all
      - {attack: {Mardu Scout: Bianca}, by: Alex}
      - advance: end
      - resolve: all
      - expect:
          players: {Bianca: {life: 17}}
          cards: {Mardu Scout: {zone: hand}}
  - name: cast
    steps:
      - {cast: Mardu Scout, by: Alex}
      - resolve: all
      - expect:
          cards: {Mardu Scout: {keywords: []}}
      - advance: end
      - resolve: all
      - expect:
          cards: {Mardu Scout: {zone: battlefield}}
