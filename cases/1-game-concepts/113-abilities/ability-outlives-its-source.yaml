format: 1
id: ability-outlives-its-source
title: Spikeshot Goblin's ability resolves after the Goblin has gone, using the power it last had
rules:
  2026-04: ["113.7a"]
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Spikeshot Goblin, Mountain, Forest]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island]
steps:
  - {activate: Spikeshot Goblin, by: Alex, targets: [Bianca]}
  - {cast: Giant Growth, by: Alex, targets: [Spikeshot Goblin]}
  - resolve: top
  - {cast: Unsummon, by: Bianca, targets: [Spikeshot Goblin]}
  - resolve: all
  - expect: {players: {Bianca: {life: 16}}, cards: {Spikeshot Goblin: {zone: hand}}}
