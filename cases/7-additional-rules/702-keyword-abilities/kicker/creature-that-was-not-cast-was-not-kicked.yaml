format: 1
id: creature-that-was-not-cast-was-not-kicked
title: A creature with kicker that is put onto the battlefield was not kicked
rules:
  2026-04: ["702.33e"]
players:
  - name: Alex
    battlefield: [4 Swamp, 4 Forest]
    hand: [Zombify, {card: Krosan Druid, as: held}]
    graveyard: [{card: Krosan Druid, as: dead}]
  - name: Bianca
branches:
  - name: returned
    steps:
      - {cast: Zombify, by: Alex, targets: [dead]}
      - resolve: all
      - expect: {cards: {dead: {zone: battlefield}}, players: {Alex: {life: 20}}}
  - name: kicked
    steps:
      - {cast: held, by: Alex, choices: [{by: Alex, accept: true}]}
      - resolve: all
      - expect: {players: {Alex: {life: 30}}}
