format: 1
id: source-means-in-any-zone
title: A source that a player chooses can be a spell on the stack
rules:
  2026-04: ["109.2c"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Hill Giant]
  - name: Bianca
    hand: [Healing Grace]
    battlefield: [Plains]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Healing Grace, by: Bianca, targets: [Bianca]}
branches:
  - name: the spell
    steps:
      - resolve: all
        choices:
          - {by: Bianca, pick: [Shock]}
      - expect: {players: {Bianca: {life: 23}}, cards: {Shock: {zone: graveyard}}}
  - name: the creature
    steps:
      - resolve: all
        choices:
          - {by: Bianca, pick: [Hill Giant]}
      - expect: {players: {Bianca: {life: 21}}}
