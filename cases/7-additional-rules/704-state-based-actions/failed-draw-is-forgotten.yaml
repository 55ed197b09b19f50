format: 1
id: failed-draw-is-forgotten
title: A player who couldn't lose when they drew from an empty library doesn't lose for it later
rules:
  2026-04: ["704.5b"]
players:
  - name: Alex
    hand: [Reach Through Mists, Disenchant]
    library: []
    battlefield: [Platinum Angel, Island, 2 Plains]
  - {name: Bianca}
steps:
  - {cast: Reach Through Mists, by: Alex}
  - resolve: all
  - {cast: Disenchant, by: Alex, targets: [Platinum Angel]}
  - resolve: all
  - expect: {players: {Alex: {status: playing}}, cards: {Platinum Angel: {zone: graveyard}}}
