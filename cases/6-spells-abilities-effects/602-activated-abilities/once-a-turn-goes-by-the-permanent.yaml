format: 1
id: once-a-turn-goes-by-the-permanent
title: Each of two Rootwallas has its own activation each turn
rules:
  2026-04: ["602.5b"]
players:
  - {name: Alex, battlefield: [{card: Rootwalla, as: first}, {card: Rootwalla, as: second}, 6 Forest]}
  - {name: Bianca}
steps:
  - {activate: first, by: Alex}
  - resolve: all
  - {activate: first, by: Alex, refused: true}
  - {activate: second, by: Alex}
  - resolve: all
  - expect: {cards: {first: {power: 4}, second: {power: 4}}}
  - advance: {turn: Bianca, step: upkeep}
  - {activate: first, by: Alex}
  - resolve: all
  - expect: {cards: {first: {power: 4}}}
