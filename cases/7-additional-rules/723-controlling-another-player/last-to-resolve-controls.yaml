format: 1
id: last-to-resolve-controls
title: The control effect that resolves last wins, not the one activated last
rules:
  2024-02: ["720.1a"]
  2026-04: ["723.1a"]
notes: >-
  Carissa answers Alex's Mindslaver with her own. Hers resolves first, so his effect is the newer.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - name: Bianca
  - {name: Carissa, battlefield: [Mindslaver, 4 Island]}
steps:
  - activate: Alex's Mindslaver
    by: Alex
    targets: [Bianca]
  - activate: Carissa's Mindslaver
    by: Carissa
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      players:
        Bianca: {decided_by: Alex}
