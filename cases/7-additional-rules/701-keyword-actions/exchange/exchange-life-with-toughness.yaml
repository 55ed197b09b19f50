format: 1
id: exchange-life-with-toughness
title: An exchange sets the base toughness, so a bonus applies on top again
rules:
  2026-04: ["701.12g"]
players:
  - name: Alex
    battlefield: [{card: Tree of Perdition, as: tree}, Glorious Anthem]
  - name: Bianca
steps:
  - {activate: tree, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 14}}
      cards: {tree: {power: 1, toughness: 21}}
