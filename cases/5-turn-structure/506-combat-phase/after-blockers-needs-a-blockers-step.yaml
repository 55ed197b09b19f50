format: 1
id: after-blockers-needs-a-blockers-step
title: Chaotic Strike can be cast at end of combat only if there was a declare blockers step
rules:
  2026-04: ["506.7f"]
players:
  - name: Alex
    hand: [Chaotic Strike]
    battlefield: [Hill Giant, 2 Mountain]
  - name: Bianca
branches:
  - name: attack
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - advance: end-combat
      - {cast: Chaotic Strike, by: Alex, targets: [Hill Giant], shows: []}
      - expect:
          game: {stack: [Chaotic Strike]}
  - name: no-attack
    steps:
      - advance: end-combat
      - {cast: Chaotic Strike, by: Alex, targets: [Hill Giant], refused: true}
