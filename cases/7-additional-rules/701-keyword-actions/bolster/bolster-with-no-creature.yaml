format: 1
id: bolster-with-no-creature
title: Bolster does nothing for a player with no creatures
rules:
  2026-04: ["701.39a"]
players:
  - {name: Alex, hand: [Honor's Reward], battlefield: [3 Plains]}
  - {name: Bianca, battlefield: [Memnite]}
steps:
  - {cast: Honor's Reward, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 24}}, cards: {Memnite: {power: 1}}}
