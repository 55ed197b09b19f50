format: 1
id: split-card-is-one-card
title: Discarding a split card discards one card
rules:
  2026-04: ["709.2"]
players:
  - name: Alex
    battlefield: [Megrim, 3 Swamp]
    hand: [Mind Rot]
  - name: Bianca
    hand: [Assault]
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 18, graveyard: 1}}
