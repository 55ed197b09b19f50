format: 1
id: controlled-player-cannot-act-alone
title: A controlled player cannot play a land, cast a spell or attack on her own say
rules:
  2024-02: ["720.5"]
  2026-04: ["723.5"]
notes: >-
  Each action is refused when Bianca attempts it, and accepted when Alex does so for her.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - {name: Bianca, hand: [Mountain, Shock], battlefield: [Hill Giant]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - play: Mountain
    by: Bianca
    refused: true
  - play: Mountain
    by: Bianca
    decided_by: Alex
  - cast: Shock
    by: Bianca
    targets: [Bianca]
    refused: true
  - cast: Shock
    by: Bianca
    decided_by: Alex
    targets: [Bianca]
  - resolve: all
  - attack: {Hill Giant: Alex}
    by: Bianca
    refused: true
  - attack: {Hill Giant: Alex}
    by: Bianca
    decided_by: Alex
  - advance: end-combat
  - expect:
      players:
        Alex: {life: 17}
        Bianca: {life: 18}
