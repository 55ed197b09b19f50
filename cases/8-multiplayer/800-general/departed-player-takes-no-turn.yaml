format: 1
id: departed-player-takes-no-turn
title: Neither the extra turn nor the normal turn of a player who has left begins
rules:
  2026-04: ["800.4k"]
notes: >-
  Bianca would have had the next two turns. Both are passed over, so Carissa's comes next.
players:
  - {name: Alex, hand: [Time Warp], battlefield: [5 Island]}
  - name: Bianca
  - name: Carissa
steps:
  - cast: Time Warp
    by: Alex
    targets: [Bianca]
  - resolve: all
  - concede: Bianca
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Carissa}
