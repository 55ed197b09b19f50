format: 1
id: adventurer-is-one-card
title: Discarding an adventurer discards one card
rules:
  2026-04: ["715.2c"]
players:
  - name: Alex
    battlefield: [Megrim, 3 Swamp]
    hand: [Mind Rot]
  - name: Bianca
    hand: [Rimrock Knight]
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 18, graveyard: 1}}
