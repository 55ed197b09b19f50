format: 1
id: true-name-nemesis-under-control
title: A controlled player's creatures and spells are still his, so protection from his controller works as before
rules:
  2024-02: ["720.3"]
  2026-04: ["723.3"]
examples: [true-name-nemesis-still-unblockable, true-name-nemesis-own-removal]
notes: >-
  Bianca decides for Alex, but he is the active player and the Nemesis is his. Her Bear still cannot
  block it. A Murder that she makes him cast is his spell, and can target it.
players:
  - name: Alex
    hand: [True-Name Nemesis, Murder]
    battlefield: [3 Island, 3 Swamp, Hill Giant]
  - name: Bianca
    hand: [Worst Fears]
    battlefield: [8 Swamp, Runeclaw Bear]
steps:
  - cast: True-Name Nemesis
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca]}
  - advance: {turn: Bianca, step: main-1}
  - cast: Worst Fears
    by: Bianca
    targets: [Alex]
  - advance: {turn: Alex, step: main-1}
  - expect:
      game: {turn: Alex}
      cards:
        True-Name Nemesis: {controller: Alex}
branches:
  - name: still-unblockable
    steps:
      - attack: {True-Name Nemesis: Bianca, Hill Giant: Bianca}
        by: Alex
        decided_by: Bianca
      - block: {Runeclaw Bear: True-Name Nemesis}
        by: Bianca
        refused: true
      - block: {Runeclaw Bear: Hill Giant}
        by: Bianca
      - advance: end-combat
      - expect:
          players:
            Bianca: {life: 17}
  - name: own-removal
    steps:
      - cast: Murder
        by: Alex
        decided_by: Bianca
        targets: [True-Name Nemesis]
      - resolve: all
      - expect:
          players:
            Alex: {graveyard: [Murder, True-Name Nemesis]}
