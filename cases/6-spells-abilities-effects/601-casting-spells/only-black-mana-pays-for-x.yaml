format: 1
id: only-black-mana-pays-for-x
title: Only black mana pays for Consume Spirit's X, and any pays for the rest
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Consume Spirit], battlefield: [3 Swamp, 2 Forest]}
  - {name: Bianca}
steps:
  - {cast: Consume Spirit, by: Alex, targets: [Bianca], x: 3, refused: true}
  - {cast: Consume Spirit, by: Alex, targets: [Bianca], x: 2, pay: [3 Swamp, 1 Forest]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}, Alex: {mana: ""}}}
