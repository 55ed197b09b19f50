format: 1
id: cannot-attack-you-spares-planeswalkers
title: A creature that can't attack a player may attack their planeswalker
rules:
  2026-04: ["508.1c"]
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca, battlefield: [Blazing Archon, Jace Beleren]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex, refused: true}
  - {attack: {Hill Giant: Jace Beleren}, by: Alex}
  - expect: {cards: {Hill Giant: {attacks: Jace Beleren}}}
