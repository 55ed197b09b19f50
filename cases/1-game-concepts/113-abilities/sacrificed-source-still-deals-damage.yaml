format: 1
id: sacrificed-source-still-deals-damage
title: Mogg Fanatic deals its damage although it was sacrificed
rules:
  2026-04: ["113.7a"]
players:
  - {name: Alex, battlefield: [Mogg Fanatic]}
  - {name: Bianca}
steps:
  - {activate: Mogg Fanatic, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}, cards: {Mogg Fanatic: {zone: graveyard}}}
