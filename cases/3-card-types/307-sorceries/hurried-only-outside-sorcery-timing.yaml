format: 1
id: hurried-only-outside-sorcery-timing
title: Armor of Thorns is sacrificed if it is cast in combat, in another's main phase or in response
rules:
  2026-04: ["307.5a"]
players:
  - {name: Alex, hand: [Armor of Thorns, Shock], battlefield: [2 Forest, Mountain, Hill Giant]}
  - {name: Bianca}
branches:
  - name: as a sorcery
    steps:
      - {cast: Armor of Thorns, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {cards: {Armor of Thorns: {zone: battlefield}}}
        shows: []
  - name: in combat
    steps:
      - advance: begin-combat
      - {cast: Armor of Thorns, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {cards: {Armor of Thorns: {zone: graveyard}}}
  - name: in response
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca], pay: [Mountain]}
      - {cast: Armor of Thorns, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {cards: {Armor of Thorns: {zone: graveyard}}}
  - name: other main phase
    steps:
      - advance: {turn: Bianca, step: main-1}
      - {cast: Armor of Thorns, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - advance: {turn: Alex, step: upkeep}
      - expect: {cards: {Armor of Thorns: {zone: graveyard}}}
