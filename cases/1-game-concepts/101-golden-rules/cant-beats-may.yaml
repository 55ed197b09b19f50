format: 1
id: cant-beats-may
title: A player who can't play lands this turn can't use a later permission to play an additional one
rules:
  2026-04: ["101.2"]
examples: ["101.2-1"]
players:
  - name: Alex
    hand: [Explore, Island]
    battlefield: [2 Forest]
  - name: Bianca
    hand: [Turf Wound]
    battlefield: [3 Mountain]
branches:
  - name: forbidden
    steps:
      - {cast: Turf Wound, by: Bianca, targets: [Alex]}
      - resolve: all
      - {cast: Explore, by: Alex}
      - resolve: all
      - {play: Island, by: Alex, refused: true}
  - name: allowed
    steps:
      - {cast: Explore, by: Alex}
      - resolve: all
      - {play: Island, by: Alex}
      - expect: {cards: {Island: {zone: battlefield}}}
