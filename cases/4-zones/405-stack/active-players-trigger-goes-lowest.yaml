format: 1
id: active-players-trigger-goes-lowest
title: When both players' abilities trigger together, the active player's goes on the stack first
rules:
  2026-04: ["405.3"]
players:
  - name: Alex
    hand: [Ornithopter]
    battlefield: [Soul Warden]
  - name: Bianca
    battlefield: [Essence Warden]
steps:
  - {cast: Ornithopter, by: Alex}
  - resolve: top
  - expect:
      game: {stack: [Essence Warden, Soul Warden]}
  - resolve: top
  - expect:
      players: {Alex: {life: 20}, Bianca: {life: 21}}
