format: 1
id: exchange-of-life-and-power
title: Evra's power and its controller's life total change places
rules:
  2026-04: ["701.12g"]
players:
  - {name: Alex, battlefield: [{card: "Evra, Halcyon Witness", as: evra}, 4 Plains]}
  - {name: Bianca}
steps:
  - {activate: evra, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 4}}, cards: {evra: {power: 20, toughness: 4}}}
