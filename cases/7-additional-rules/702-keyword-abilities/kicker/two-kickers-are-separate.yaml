format: 1
id: two-kickers-are-separate
title: Paying one of two kickers triggers only that one's ability
rules:
  2026-04: ["702.33b", "702.33f"]
players:
  - name: Alex
    battlefield: [3 Forest, Mountain, Plains]
    hand: [Thornscape Battlemage]
  - name: Bianca
    battlefield: [Ornithopter]
steps:
  - cast: Thornscape Battlemage
    by: Alex
    choices:
      - {by: Alex, accept: true, text: "{R}"}
      - {by: Alex, accept: false, text: "{W}"}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca]}
  - expect:
      players: {Bianca: {life: 18}}
      cards: {Ornithopter: {zone: battlefield}}
