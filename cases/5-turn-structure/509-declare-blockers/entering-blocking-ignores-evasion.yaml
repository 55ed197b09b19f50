format: 1
id: entering-blocking-ignores-evasion
title: Flash Foliage's token blocks a flyer that it could not have been declared to block
rules:
  2026-04: ["509.4", "509.4b"]
players:
  - name: Alex
    battlefield: [Wind Drake]
  - name: Bianca
    hand: [Flash Foliage]
    battlefield: [3 Forest]
steps:
  - {attack: {Wind Drake: Bianca}, by: Alex}
  - advance: blockers
  - {cast: Flash Foliage, by: Bianca, targets: [Wind Drake]}
  - resolve: all
  - expect:
      count: [{token: Saproling, blocking: true, is: 1}]
    shows: ["509.4"]
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20}}
      cards: {Wind Drake: {damage: 1}}
