format: 1
id: kindred-subtype-is-a-creature-type
title: Artificial Evolution, which changes creature types, makes Bitterblossom an Elf
rules:
  2008-10: ["212.8b"]
  2026-04: ["308.2", "205.3m"]
players:
  - name: Alex
    hand: [Artificial Evolution]
    battlefield: [Bitterblossom, Island]
  - name: Bianca
steps:
  - cast: Artificial Evolution
    by: Alex
    targets: [Bitterblossom]
  - resolve: all
    choices:
      - {by: Alex, name: Faerie}
      - {by: Alex, name: Elf}
  - expect:
      cards:
        Bitterblossom: {subtypes: [Elf]}
