format: 1
id: tarfire-card-types-2008
title: Tarfire's card types are Tribal and Instant
rules:
  2008-10: ["212.8a"]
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
        Tarfire: {zone: stack, types: [Tribal, Instant]}
