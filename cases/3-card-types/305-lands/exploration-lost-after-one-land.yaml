format: 1
id: exploration-lost-after-one-land
title: After one land, losing Exploration leaves no land play
rules:
  2026-04: ["305.2", "305.2a"]
notes: >-
  Nothing is announced. One land has been played and one is now allowed, so there is no room for
  another.
players:
  - name: Alex
    hand: [Swamp, Island, Naturalize]
    battlefield: [Exploration, 2 Forest]
  - name: Bianca
steps:
  - play: Swamp
    by: Alex
branches:
  - name: exploration-destroyed
    steps:
      - cast: Naturalize
        by: Alex
        targets: [Exploration]
      - resolve: all
      - play: Island
        by: Alex
        refused: true
  - name: exploration-kept
    steps:
      - play: Island
        by: Alex
      - expect:
          cards:
            Island: {zone: battlefield}
