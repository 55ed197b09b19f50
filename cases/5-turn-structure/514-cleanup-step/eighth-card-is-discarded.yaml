format: 1
id: eighth-card-is-discarded
title: A player with eight cards discards the one they choose in cleanup
rules:
  2026-04: ["514.1"]
players:
  - {name: Alex, hand: [7 Island, Shock]}
  - {name: Bianca}
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Alex, pick: [Shock]}]}
  - expect: {players: {Alex: {hand: 7, graveyard: [Shock]}}}
