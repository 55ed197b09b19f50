format: 1
id: extra-turn-is-the-next-turn
title: If the player's next turn is an extra one, that is the turn under control
rules:
  2024-02: ["720.1"]
  2026-04: ["723.1"]
notes: >-
  Bianca takes two turns running. Alex controls the extra one, which comes first, and not the other.
players:
  - {name: Alex, hand: [Time Warp], battlefield: [Mindslaver, 9 Island]}
  - name: Bianca
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - cast: Time Warp
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Bianca}
      players:
        Bianca: {decided_by: Alex}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Bianca}
      players:
        Bianca: {decided_by: Bianca}
