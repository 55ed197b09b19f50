format: 1
id: exactly-two-different-modes
title: "\"Choose two\" allows neither three modes nor the same one twice"
rules:
  2026-04: ["700.2"]
players:
  - {name: Alex, hand: [Return from the Wilds], battlefield: [3 Forest]}
  - {name: Bianca}
steps:
  - {cast: Return from the Wilds, by: Alex, modes: [2], refused: true}
  - {cast: Return from the Wilds, by: Alex, modes: [1, 2, 3], refused: true}
  - {cast: Return from the Wilds, by: Alex, modes: [2, 2], refused: true}
  - {cast: Return from the Wilds, by: Alex, modes: [2, 3]}
  - resolve: all
  - expect: {count: [{token: Human, is: 1}, {token: Food, is: 1}]}
