format: 1
id: daybound-follows-only-the-day
title: A daybound creature transforms with night and day, and not for Moonmist
rules:
  2026-04: ["702.145b", "702.145e"]
game: {daytime: day}
players:
  - name: Alex
    battlefield: [Tavern Ruffian, 2 Forest]
    hand: [Moonmist]
  - name: Bianca
    hand: [Ornithopter, Memnite]
branches:
  - name: Moonmist
    steps:
      - {cast: Moonmist, by: Alex}
      - resolve: all
      - expect:
          cards: {Tavern Ruffian: {power: 2, toughness: 5}}
  - name: night and day
    steps:
      - advance: {turn: Bianca, step: main-1}
      - expect:
          cards: {Tavern Ruffian: {power: 6, toughness: 5}}
      - {cast: Ornithopter, by: Bianca}
      - resolve: all
      - {cast: Memnite, by: Bianca}
      - resolve: all
      - advance: {turn: Alex, step: upkeep}
      - expect:
          cards: {Tavern Ruffian: {power: 2, toughness: 5}}
