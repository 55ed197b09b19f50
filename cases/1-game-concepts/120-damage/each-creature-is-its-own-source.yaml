format: 1
id: each-creature-is-its-own-source
title: Each creature deals the damage to its own controller
rules:
  2026-04: ["120.2b"]
players:
  - {name: Alex, hand: [Rakdos Charm], battlefield: [Swamp, Mountain, Child of Night]}
  - {name: Bianca, battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - {cast: Rakdos Charm, by: Alex, modes: [3]}
  - resolve: all
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 18}}}
