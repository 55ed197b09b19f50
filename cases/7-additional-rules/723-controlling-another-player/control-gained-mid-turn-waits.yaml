format: 1
id: control-gained-mid-turn-waits
title: Control gained during the player's own turn waits for her next one
rules:
  2024-02: ["720.1"]
  2026-04: ["723.1"]
notes: >-
  The turn in progress is not her next turn.
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - name: Bianca
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: end
  - expect:
      players:
        Bianca: {decided_by: Bianca}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      players:
        Bianca: {decided_by: Alex}
