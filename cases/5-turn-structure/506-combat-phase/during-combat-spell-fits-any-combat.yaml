format: 1
id: during-combat-spell-fits-any-combat
title: Panic can be cast before blockers in a turn's second combat
rules:
  2026-04: ["506.7c"]
players:
  - name: Alex
    hand: [Panic, Relentless Assault]
    battlefield: [Hill Giant, 5 Mountain]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: main-2
  - {cast: Relentless Assault, by: Alex}
  - resolve: all
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {cast: Panic, by: Alex, targets: [Hill Giant]}
  - expect:
      game: {stack: [Panic]}
