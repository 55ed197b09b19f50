format: 1
id: speed-rises-once-a-turn
title: Speed starts at 1, rises once in each of your turns in which an opponent loses life, and is max at 4
rules:
  2026-04: ["702.178a", "702.179a", "702.179d", "702.179e"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [{card: Walking Sarcophagus, as: cat}, Shock, Lightning Bolt, Lava Spike, Island]
  - name: Bianca
steps:
  - {cast: cat, by: Alex}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - advance: {turn: Alex, step: main-1}
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - {cast: Lava Spike, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {cat: {power: 2, toughness: 1}}
  - advance: {turn: Alex, step: main-1}
  - {attack: {cat: Bianca}, by: Alex}
  - advance: main-2
  - {play: Island, by: Alex}
  - expect:
      cards: {cat: {power: 3, toughness: 3}}
