format: 1
id: tarfire-card-types
title: Tarfire's card types are Kindred and Instant, although it was printed as Tribal
rules:
  2026-04: ["308.1", "308.3"]
players:
  - name: Alex
    hand: [Tarfire]
    battlefield: [Mountain]
  - name: Bianca
steps:
  - cast: Tarfire
    by: Alex
    targets: [Bianca]
  - expect:
      cards:
        Tarfire: {zone: stack, types: [Kindred, Instant]}
