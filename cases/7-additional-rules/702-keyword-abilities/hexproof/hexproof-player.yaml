format: 1
id: hexproof-player
title: A player with hexproof can be targeted only by themselves
rules:
  2026-04: ["702.11c"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [Crystal Barricade, Mountain]
    hand: [Lightning Bolt]
branches:
  - name: opponent
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca], refused: true}
      - {cast: Shock, by: Alex, targets: [Alex]}
      - resolve: all
      - expect:
          players: {Alex: {life: 18}}
  - name: self
    steps:
      - {cast: Lightning Bolt, by: Bianca, targets: [Bianca]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 17}}
