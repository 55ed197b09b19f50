format: 1
id: alternative-cost-replaces-the-mana-cost
title: Fireblast is paid for with two Mountains or with mana, as its caster chooses, and not with both
rules:
  2026-04: ["118.9", "118.9b"]
players:
  - name: Alex
    hand: [Fireblast]
    battlefield: [2 Mountain, 4 Forest]
  - name: Bianca
branches:
  - name: alternative cost
    steps:
      - cast: Fireblast
        by: Alex
        targets: [Bianca]
        using: alternative
        choices:
          - {by: Alex, pick: [2 Mountain], if_asked: true}
      - resolve: all
      - expect:
          players: {Alex: {battlefield: 4}, Bianca: {life: 16}}
          count: [{name: Forest, tapped: true, is: 0}]
  - name: mana cost
    steps:
      - cast: Fireblast
        by: Alex
        targets: [Bianca]
        choices:
          - {by: Alex, accept: false, if_asked: true}
      - resolve: all
      - expect:
          players: {Alex: {battlefield: 6}, Bianca: {life: 16}}
          count: [{name: Forest, tapped: true, is: 4}]
