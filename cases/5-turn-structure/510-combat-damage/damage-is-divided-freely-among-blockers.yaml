format: 1
id: damage-is-divided-freely-among-blockers
title: Elvish Regrower may divide its 4 damage between two blockers in any way
rules:
  2026-04: ["510.1c"]
examples: ["510.1c-1"]
players:
  - name: Alex
    battlefield: [{card: Elvish Regrower, as: elf}]
  - name: Bianca
    battlefield: [{card: Vampire Spawn, as: spawn}, {card: Helpful Hunter, as: hunter}]
steps:
  - {attack: {elf: Bianca}, by: Alex}
  - {block: {spawn: elf, hunter: elf}, by: Bianca}
branches:
  - name: all-to-hunter
    steps:
      - advance: end-combat
        choices:
          - {by: Alex, assign: {spawn: 0, hunter: 4}}
      - expect:
          cards: {spawn: {damage: 0}, hunter: {zone: graveyard}}
  - name: one-and-three
    steps:
      - advance: end-combat
        choices:
          - {by: Alex, assign: {spawn: 1, hunter: 3}}
      - expect:
          cards: {spawn: {damage: 1}, hunter: {zone: graveyard}}
  - name: two-each
    steps:
      - advance: end-combat
        choices:
          - {by: Alex, assign: {spawn: 2, hunter: 2}}
      - expect:
          cards: {spawn: {damage: 2}, hunter: {zone: graveyard}}
  - name: three-and-one
    steps:
      - advance: end-combat
        choices:
          - {by: Alex, assign: {spawn: 3, hunter: 1}}
      - expect:
          cards: {spawn: {zone: graveyard}, hunter: {zone: graveyard}}
  - name: all-to-spawn
    steps:
      - advance: end-combat
        choices:
          - {by: Alex, assign: {spawn: 4, hunter: 0}}
      - expect:
          cards: {spawn: {zone: graveyard}, hunter: {zone: battlefield}}
