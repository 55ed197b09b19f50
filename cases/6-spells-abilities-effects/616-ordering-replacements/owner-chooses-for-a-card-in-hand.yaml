format: 1
id: owner-chooses-for-a-card-in-hand
title: A discarded card has no controller, so its owner chooses between replacement effects
rules:
  2008-10: ["419.9a"]
  2026-04: ["616.1"]
players:
  - name: Alex
    hand: [Mind Rot]
    battlefield: [Rest in Peace, 3 Swamp]
  - name: Bianca
    hand: [Progenitus]
steps:
  - cast: Mind Rot
    by: Alex
    targets: [Bianca]
branches:
  - name: exile
    steps:
      - resolve: all
        choices:
          - {by: Bianca, first: Rest in Peace}
      - expect:
          cards:
            Progenitus: {zone: exile}
  - name: shuffle
    steps:
      - resolve: all
        choices:
          - {by: Bianca, first: Progenitus}
      - expect:
          cards:
            Progenitus: {zone: library}
