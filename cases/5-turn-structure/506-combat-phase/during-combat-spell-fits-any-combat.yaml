format: 1
id: during-combat-spell-fits-any-combat
title: Chaotic Strike can be cast after blockers in a turn's second combat
rules:
  2026-04: ["506.7c"]
players:
  - name: Alex
    hand: [Chaotic Strike]
    battlefield: [Hill Giant, Aggravated Assault, 7 Mountain]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: main-2
  - {activate: Aggravated Assault, by: Alex}
  - resolve: all
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: blockers
  - {cast: Chaotic Strike, by: Alex, targets: [Hill Giant]}
  - expect:
      game: {stack: [Chaotic Strike]}
