format: 1
id: doubling-negative-power
title: Doubling a power of -2 makes it -4
rules:
  2026-04: ["701.10c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Mountain, 3 Island]
    hand: [Bulk Up, Befuddle]
  - name: Bianca
steps:
  - {cast: Befuddle, by: Alex, targets: [Grizzly Bears], pay: [3 Island]}
  - resolve: all
  - {cast: Bulk Up, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: -4, toughness: 2}}
