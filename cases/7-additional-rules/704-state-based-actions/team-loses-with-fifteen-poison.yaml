format: 1
id: team-loses-with-fifteen-poison
title: A Two-Headed Giant team loses with fifteen poison counters, and not with fourteen
rules:
  2026-04: ["704.6b"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - {name: Alex, battlefield: [Glistener Elf]}
  - {name: Bianca}
  - {name: Carissa, poison: 13}
  - {name: Dan}
steps:
  - {attack: {Glistener Elf: Carissa}, by: Alex}
  - advance: main-2
  - expect: {players: {Carissa: {status: playing}}}
  - advance: {turn: Alex, step: main-1}
  - {attack: {Glistener Elf: Carissa}, by: Alex}
  - advance: combat-damage
  - expect: {players: {Carissa: {status: lost}, Dan: {status: lost}}}
