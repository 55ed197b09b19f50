format: 1
id: split-card-is-one-card
title: Discarding a split card discards one card
rules:
  2026-04: ["709.2"]
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Mind Rot]
  - name: Bianca
    battlefield: [{card: "Hobgoblin, Mantled Marauder", as: hobgoblin}]
    hand: [Assault]
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {graveyard: 1}}
      cards: {hobgoblin: {power: 3}}
