format: 1
id: exchange-of-life-needs-both-players
title: No life totals are exchanged if one of the players is an illegal target
rules:
  2026-04: ["701.12a"]
players:
  - {name: Alex, life: 4, battlefield: [Soul Conduit, 6 Swamp]}
  - {name: Bianca, hand: [Gilded Light], battlefield: [2 Plains]}
steps:
  - {activate: Soul Conduit, by: Alex, targets: [Alex, Bianca]}
  - {cast: Gilded Light, by: Bianca}
  - resolve: all
  - expect: {players: {Alex: {life: 4}, Bianca: {life: 20}}, cards: {Gilded Light: {zone: graveyard}}}
