format: 1
id: ten-poison-and-not-nine
title: A player loses with ten poison counters, and not with nine
rules:
  2026-04: ["704.5c"]
players:
  - {name: Alex, battlefield: [Pestilent Syphoner]}
  - {name: Bianca, poison: 8}
steps:
  - {attack: {Pestilent Syphoner: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Bianca: {poison: 9, status: playing}}}
  - advance: {turn: Alex, step: main-1}
  - {attack: {Pestilent Syphoner: Bianca}, by: Alex}
  - advance: combat-damage
  - expect: {players: {Bianca: {status: lost}}}
