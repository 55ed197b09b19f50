format: 1
id: information-is-read-on-resolution
title: "Spikeshot Goblin deals damage equal to the power it has as the ability resolves, or last had"
rules:
  2026-04: ["608.2h"]
players:
  - name: Alex
    hand: [Giant Growth, Unsummon]
    battlefield: [Spikeshot Goblin, Mountain, Forest, Island]
  - name: Bianca
steps:
  - {activate: Spikeshot Goblin, by: Alex, targets: [Bianca]}
  - {cast: Giant Growth, by: Alex, targets: [Spikeshot Goblin]}
  - resolve: top
branches:
  - name: still there
    steps:
      - resolve: all
      - expect: {players: {Bianca: {life: 16}}}
  - name: gone
    steps:
      - {cast: Unsummon, by: Alex, targets: [Spikeshot Goblin]}
      - resolve: all
      - expect: {players: {Bianca: {life: 16}}}
