format: 1
id: exploration-replayed-after-two-lands
title: Exploration, returned to hand and cast again, allows no third land
rules:
  2026-04: ["305.2", "305.2a"]
notes: >-
  Two lands have been played and two are allowed, whichever Exploration allows the second.
players:
  - name: Alex
    hand: [Swamp, Mountain, Savannah, Boomerang]
    battlefield: [Exploration, Forest, 2 Island]
  - name: Bianca
steps:
  - play: Swamp
    by: Alex
  - play: Mountain
    by: Alex
  - cast: Boomerang
    by: Alex
    targets: [Exploration]
  - resolve: all
  - cast: Exploration
    by: Alex
  - resolve: all
  - play: Savannah
    by: Alex
    refused: true
  - advance: {turn: Alex, step: main-1}
  - play: Savannah
    by: Alex
  - expect:
      cards:
        Savannah: {zone: battlefield}
