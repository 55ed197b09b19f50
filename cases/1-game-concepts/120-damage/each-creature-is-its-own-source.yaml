format: 1
id: each-creature-is-its-own-source
title: Each creature that is told to deal damage is its source, so only the one with lifelink gains life
rules:
  2026-04: ["120.2b"]
players:
  - {name: Alex, hand: [Case of the Gateway Express], battlefield: [2 Plains, Child of Night, Grizzly Bears]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Case of the Gateway Express, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {players: {Alex: {life: 21}}, cards: {Hill Giant: {damage: 2}}}
