format: 1
id: escapes-with-an-ability
title: Only a creature that escaped has its escape ability
rules:
  2026-04: ["702.138d"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [{card: Skyway Robber, as: fresh}]
    graveyard: [{card: Skyway Robber, as: dead}, 4 Forest, Shock]
  - name: Bianca
branches:
  - name: escaped
    steps:
      - cast: dead
        by: Alex
        using: escape
        choices:
          - {by: Alex, pick: [4 Forest, Shock], if_asked: true}
      - resolve: all
      - advance: {turn: Alex, step: main-1}
      - {attack: {dead: Bianca}, by: Alex}
      - advance: end-combat
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: [Shock], if_asked: true}
          - {by: Alex, cast: Shock, targets: [Bianca]}
      - expect:
          players: {Bianca: {life: 15}}
  - name: from hand
    steps:
      - {cast: fresh, by: Alex}
      - resolve: all
      - advance: {turn: Alex, step: main-1}
      - {attack: {fresh: Bianca}, by: Alex}
      - advance: combat-damage
      - expect:
          game: {stack: 0}
          players: {Bianca: {life: 17}}
