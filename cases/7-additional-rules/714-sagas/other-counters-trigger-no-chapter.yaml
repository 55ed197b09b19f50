format: 1
id: other-counters-trigger-no-chapter
title: A counter of another kind on a Saga triggers no chapter ability
rules:
  2026-04: ["714.2b"]
players:
  - name: Alex
    hand: [Battlegrowth]
    battlefield: [{card: "Summon: Choco/Mog", as: saga, counters: {lore: 1}}, Forest, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Battlegrowth, by: Alex, targets: [saga]}
  - resolve: all
  - expect:
      cards: {saga: {power: 4}, Grizzly Bears: {power: 2}}
