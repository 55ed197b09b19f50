format: 1
id: source-means-in-any-zone
title: A red source can be a spell on the stack
rules:
  2026-04: ["109.2c"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Hill Giant]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {activate: "Circle of Protection: Red", by: Bianca}
branches:
  - name: the spell
    steps:
      - resolve: all
        choices:
          - {by: Bianca, pick: [Shock]}
      - expect: {players: {Bianca: {life: 20}}, cards: {Shock: {zone: graveyard}}}
  - name: the creature
    steps:
      - resolve: all
        choices:
          - {by: Bianca, pick: [Hill Giant]}
      - expect: {players: {Bianca: {life: 18}}}
