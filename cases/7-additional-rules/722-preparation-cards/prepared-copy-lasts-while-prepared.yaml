format: 1
id: prepared-copy-lasts-while-prepared
title: The copy of a prepared creature's spell goes when it is cast, or the creature leaves or is unprepared
rules:
  2026-04: ["722.3c", "722.3b"]
players:
  - {name: Alex, hand: [Unsummon, Biblioplex Tomekeeper], battlefield: [5 Island, Encouraging Aviator, Hill Giant]}
  - {name: Bianca}
steps:
  - {attack: {Encouraging Aviator: Bianca}, by: Alex}
  - resolve: all
  - expect: {count: [{name: Jump, zone: exile, is: 1}]}
branches:
  - name: cast
    steps:
      - {cast: {copy: Encouraging Aviator}, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Hill Giant: {keywords: [flying]}}, count: [{name: Jump, zone: exile, is: 0}]}
  - name: it leaves
    steps:
      - {cast: Unsummon, by: Alex, targets: [Encouraging Aviator]}
      - resolve: all
      - expect: {count: [{name: Jump, zone: exile, is: 0}]}
  - name: unprepared
    steps:
      - advance: main-2
      - {cast: Biblioplex Tomekeeper, by: Alex}
      - {resolve: all, choices: [{by: Alex, mode: 2}, {by: Alex, pick: [Encouraging Aviator]}]}
      - expect: {count: [{name: Jump, zone: exile, is: 0}]}
