format: 1
id: word-of-command-duration
title: Word of Command controls a player while it resolves and while the chosen spell does
rules:
  2024-02: ["720.2"]
  2026-04: ["723.2"]
examples: [word-of-command-duration]
notes: >-
  Alex aims Bianca's Edict at her and later picks what she sacrifices. In between and afterwards she
  decides for herself.
players:
  - {name: Alex, hand: [Word of Command], battlefield: [2 Swamp]}
  - name: Bianca
    hand: [Diabolic Edict]
    battlefield: [2 Swamp, Runeclaw Bear, Hill Giant]
steps:
  - cast: Word of Command
    by: Alex
    targets: [Bianca]
  - resolve: top
    choices:
      - {by: Bianca, decided_by: Alex, cast: Diabolic Edict, targets: [Bianca]}
  - pass: Alex
  - expect:
      game: {stack: [Diabolic Edict], priority: Bianca}
      players:
        Bianca: {decided_by: Bianca}
  - resolve: all
    choices:
      - {by: Bianca, decided_by: Alex, pick: [Hill Giant]}
  - expect:
      players:
        Bianca: {decided_by: Bianca, graveyard: [Diabolic Edict, Hill Giant]}
