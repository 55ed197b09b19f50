format: 1
id: basic-land-without-a-land-type
title: Rampant Growth can find Wastes, which is basic with no land type, and cannot find Savannah
rules:
  2008-10: ["212.6i"]
  2026-04: ["305.8", "205.4c"]
notes: >-
  Wastes was printed after 2008, but the rule of that year already looked at the supertype alone.
players:
  - name: Alex
    hand: [Rampant Growth]
    battlefield: [2 Forest]
    library: [Savannah, Wastes, Island]
  - name: Bianca
steps:
  - cast: Rampant Growth
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Wastes], offered: [Wastes, Island]}
  - expect:
      cards:
        Wastes: {zone: battlefield}
