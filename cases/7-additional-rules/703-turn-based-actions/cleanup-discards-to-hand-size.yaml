format: 1
id: cleanup-discards-to-hand-size
title: Only the active player discards down to seven in the cleanup step
rules:
  2026-04: ["703.4n"]
game: {step: end}
players:
  - name: Alex
    hand: [7 Forest, Swamp]
  - name: Bianca
    hand: [8 Island]
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Alex, pick: [Swamp]}]}
  - expect: {players: {Alex: {hand: 7, graveyard: [Swamp]}, Bianca: {hand: 8}}}
