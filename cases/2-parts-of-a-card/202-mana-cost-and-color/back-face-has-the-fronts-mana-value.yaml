format: 1
id: back-face-has-the-fronts-mana-value
title: Ravager of the Fells has mana value 4, and a copy of it has 0
rules:
  2026-04: ["202.3b"]
examples: ["202.3b-1", "202.3b-2", "202.3b-3"]
players:
  - name: Alex
    hand: [Clone, Mirrorform]
    battlefield: [6 Island, {card: Delver of Secrets, transformed: true}]
  - name: Bianca
    battlefield: [{card: Huntmaster of the Fells, transformed: true}]
branches:
  - name: transformed
    steps:
      - expect:
          cards: {Huntmaster of the Fells: {name: Ravager of the Fells, mana_value: 4}, Delver of Secrets: {mana_value: 1}}
  - name: clone
    steps:
      - {cast: Clone, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: [Huntmaster of the Fells]}
      - expect: {cards: {Clone: {name: Ravager of the Fells, mana_value: 0}}}
  - name: double-faced copy
    steps:
      - {cast: Mirrorform, by: Alex, targets: [Huntmaster of the Fells]}
      - resolve: all
      - expect: {cards: {Delver of Secrets: {name: Ravager of the Fells, mana_value: 0}}}
