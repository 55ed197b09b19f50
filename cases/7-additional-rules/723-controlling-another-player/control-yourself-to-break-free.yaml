format: 1
id: control-yourself-to-break-free
title: Taking control of yourself overwrites another player's control
rules:
  2024-02: ["720.9", "720.1a"]
  2026-04: ["723.9", "723.1a"]
notes: >-
  Bianca's own Mindslaver resolves after Alex's, so her turn is her own.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - {name: Bianca, battlefield: [Mindslaver, 4 Island]}
steps:
  - activate: Alex's Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - activate: Bianca's Mindslaver
    by: Bianca
    targets: [Bianca]
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      game: {turn: Bianca}
      players:
        Bianca: {decided_by: Bianca}
    shows: ["720.1a", "723.1a"]
