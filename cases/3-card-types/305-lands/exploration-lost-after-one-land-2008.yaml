format: 1
id: exploration-lost-after-one-land-2008
title: After Exploration is destroyed, the usual land play is left if the first land spent Exploration's
rules:
  2008-10: ["212.6c"]
notes: >-
  Each land is announced as using one particular allowance, and the others stay unspent.
players:
  - name: Alex
    hand: [Swamp, Island, Naturalize]
    battlefield: [Exploration, 2 Forest]
  - name: Bianca
branches:
  - name: exploration-spent
    steps:
      - play: Swamp
        by: Alex
        choices:
          - {by: Alex, pick: [Exploration]}
      - cast: Naturalize
        by: Alex
        targets: [Exploration]
      - resolve: all
      - play: Island
        by: Alex
      - expect:
          cards:
            Exploration: {zone: graveyard}
            Island: {zone: battlefield}
  - name: usual-play-spent
    steps:
      - play: Swamp
        by: Alex
        choices:
          - {by: Alex, pick: [Alex]}
      - cast: Naturalize
        by: Alex
        targets: [Exploration]
      - resolve: all
      - play: Island
        by: Alex
        refused: true
