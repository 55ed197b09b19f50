format: 1
id: player-orders-own-triggers
title: A player chooses the order of two of their own triggers
rules:
  2026-04: ["603.3b"]
players:
  - {name: Alex, hand: [Elvish Visionary], battlefield: [2 Forest, Soul Warden]}
  - {name: Bianca}
steps:
  - {cast: Elvish Visionary, by: Alex}
  - {resolve: top, choices: [{by: Alex, order: [{ability: Elvish Visionary}, {ability: Soul Warden}]}]}
  - expect: {game: {stack: [Soul Warden, Elvish Visionary]}}
