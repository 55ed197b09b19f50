format: 1
id: teammates-mulligan-separately
title: In Two-Headed Giant a player may mulligan after their teammate has kept
rules:
  2026-04: ["103.5d"]
game: {step: pregame, shuffle: false, variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
  - name: Carissa
    library: [60 Mountain]
  - name: Dan
    library: [60 Swamp]
steps:
  - advance: upkeep
    choices:
      - {by: Alex, mulligan: false}
      - {by: Bianca, mulligan: true}
  - expect: {players: {Alex: {hand: 7, shuffled: false}, Bianca: {hand: 7, shuffled: true}}}
