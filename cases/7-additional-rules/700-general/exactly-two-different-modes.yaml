format: 1
id: exactly-two-different-modes
title: "\"Choose two\" allows neither three modes nor the same one twice"
rules:
  2026-04: ["700.2"]
players:
  - {name: Alex, hand: [Austere Command], battlefield: [6 Plains, Millstone]}
  - {name: Bianca}
steps:
  - {cast: Austere Command, by: Alex, modes: [1], refused: true}
  - {cast: Austere Command, by: Alex, modes: [1, 2, 3], refused: true}
  - {cast: Austere Command, by: Alex, modes: [1, 1], refused: true}
  - {cast: Austere Command, by: Alex, modes: [1, 2]}
  - resolve: all
  - expect: {cards: {Millstone: {zone: graveyard}}}
