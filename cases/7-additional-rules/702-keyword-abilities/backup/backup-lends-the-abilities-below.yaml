format: 1
id: backup-lends-the-abilities-below
title: Backup gives another creature a counter, and the abilities below it until end of turn
rules:
  2026-04: ["702.165a"]
players:
  - {name: Alex, hand: [Golden-Scale Aeronaut], battlefield: [5 Plains, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Golden-Scale Aeronaut, by: Alex}
branches:
  - name: another
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
      - expect: {cards: {Hill Giant: {power: 4, keywords: [flying]}}}
      - advance: {turn: Bianca, step: upkeep}
      - expect: {cards: {Hill Giant: {power: 4, keywords: []}}}
  - name: itself
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Golden-Scale Aeronaut]}]}
      - expect: {cards: {Golden-Scale Aeronaut: {power: 3}, Hill Giant: {keywords: []}}}
