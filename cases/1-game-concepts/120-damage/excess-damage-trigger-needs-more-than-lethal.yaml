format: 1
id: excess-damage-trigger-needs-more-than-lethal
title: Magmatic Galleon triggers on more than lethal damage but not on exactly lethal damage
rules:
  2026-04: ["120.10"]
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Mountain, Magmatic Galleon]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
branches:
  - name: more than lethal
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {count: [{token: Treasure, is: 1}]}
  - name: exactly lethal
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {count: [{token: Treasure, is: 0}]}
