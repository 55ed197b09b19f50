format: 1
id: time-lord-is-one-subtype
title: A kindred permanent that becomes a Time Lord has one subtype of two words
rules:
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
      - {by: Alex, name: Time Lord}
  - expect:
      cards:
        Bitterblossom: {subtypes: [Time Lord]}
