format: 1
id: adventurer-is-one-card
title: Discarding an adventurer discards one card
rules:
  2026-04: ["715.2c"]
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Mind Rot]
  - name: Bianca
    battlefield: [{card: "Hobgoblin, Mantled Marauder", as: hobgoblin}]
    hand: [Minecart Daredevil]
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {graveyard: 1}}
      cards: {hobgoblin: {power: 3}}
