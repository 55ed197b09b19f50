format: 1
id: damaged-player-orders-the-effects
title: The player being dealt damage chooses whether it is doubled before or after part is prevented
rules:
  2008-10: ["419.9a"]
  2026-04: ["616.1", "616.1e", "616.1f"]
notes: >-
  Preventing first leaves 2, doubled to 4. Doubling first makes 6, less 1.
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Furnace of Rath, Mountain]
  - name: Bianca
    battlefield: [Urza's Armor]
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Bianca]
branches:
  - name: prevent-first
    steps:
      - resolve: all
        choices:
          - {by: Bianca, first: Urza's Armor}
      - expect:
          players:
            Bianca: {life: 16}
  - name: double-first
    steps:
      - resolve: all
        choices:
          - {by: Bianca, first: Furnace of Rath}
      - expect:
          players:
            Bianca: {life: 15}
