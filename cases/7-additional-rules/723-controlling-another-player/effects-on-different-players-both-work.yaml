format: 1
id: effects-on-different-players-both-work
title: Control effects on different players do not overwrite each other
rules:
  2024-02: ["720.1a"]
  2026-04: ["723.1a"]
notes: >-
  Alex takes Bianca's turn and Bianca takes Carissa's. On Carissa's turn Bianca is no longer
  controlled.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - {name: Bianca, battlefield: [Mindslaver, 4 Island]}
  - name: Carissa
steps:
  - activate: Alex's Mindslaver
    by: Alex
    targets: [Bianca]
  - activate: Bianca's Mindslaver
    by: Bianca
    targets: [Carissa]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      players:
        Bianca: {decided_by: Alex}
  - advance: {turn: Carissa, step: upkeep}
  - expect:
      players:
        Carissa: {decided_by: Bianca}
