format: 1
id: two-headed-giant-shares-a-skip
title: In Two-Headed Giant, a step or turn that one player skips is skipped by the team
rules:
  2024-02: ["805.8"]
  2026-04: ["805.8"]
notes: >-
  Fatigue is on Dana alone and Meditate on Carissa alone, and the teammate skips with her.
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dana]]}
players:
  - {name: Alex, hand: [Fatigue], battlefield: [2 Island]}
  - name: Bianca
  - {name: Carissa, hand: [Meditate], battlefield: [3 Island]}
  - name: Dana
branches:
  - name: step
    steps:
      - cast: Fatigue
        by: Alex
        targets: [Dana]
      - advance: {turn: Carissa, step: main-1}
      - expect:
          game: {turn: Carissa}
          players:
            Carissa: {hand: [Meditate]}
            Dana: {hand: 0}
  - name: turn
    steps:
      - cast: Meditate
        by: Carissa
      - advance: {turn: next, step: main-1}
      - expect:
          game: {turn: Alex}
          players:
            Bianca: {hand: 1}
            Dana: {hand: 0}
