format: 1
id: failed-draw-is-forgotten
title: A player who couldn't lose when they drew from an empty library loses only when they try again
rules:
  2026-04: ["704.5b"]
players:
  - name: Alex
    hand: [{card: Reach Through Mists, as: first}, {card: Reach Through Mists, as: second}, Disenchant]
    library: []
    battlefield: [Platinum Angel, 2 Island, 2 Plains]
  - {name: Bianca}
steps:
  - {cast: first, by: Alex}
  - resolve: all
  - {cast: Disenchant, by: Alex, targets: [Platinum Angel], pay: [2 Plains]}
  - resolve: all
  - expect: {players: {Alex: {status: playing}}, cards: {Platinum Angel: {zone: graveyard}}}
  - {cast: second, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {status: lost}}}
