format: 1
id: daybound-front-face-is-never-seen-at-night
title: A daybound creature that enters at night never has its front face up
rules:
  2026-04: ["702.145b"]
game: {daytime: night}
players:
  - {name: Alex, hand: [Fearful Villager], battlefield: [3 Mountain, Garruk's Packleader]}
  - {name: Bianca}
steps:
  - {cast: Fearful Villager, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Alex: {hand: 1}}, cards: {Fearful Villager: {transformed: true}}}
