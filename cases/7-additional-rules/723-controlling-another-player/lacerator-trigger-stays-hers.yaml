format: 1
id: lacerator-trigger-stays-hers
title: A controlled player's trigger is still hers, and she is the one who loses life
rules:
  2024-02: ["720.3"]
  2026-04: ["723.3"]
examples: [homework-lacerator-trigger]
notes: >-
  Bianca controls the Lacerator and its trigger. Her opponent Alex has more than 10 life, so she loses
  1.
players:
  - {name: Alex, life: 15, battlefield: [Mindslaver, 4 Island]}
  - {name: Bianca, battlefield: [Vampire Lacerator]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      players:
        Bianca: {decided_by: Alex}
      count:
        - {zone: stack, controller: Bianca, is: 1}
  - resolve: all
  - expect:
      players:
        Alex: {life: 15}
        Bianca: {life: 19}
