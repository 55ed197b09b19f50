format: 1
id: shield-lasts-the-turn
title: A prevention shield may be made with no damage in sight, and lasts until the turn ends
rules:
  2008-10: ["419.3"]
  2026-04: ["615.3"]
players:
  - name: Alex
    hand: [Healing Salve]
    battlefield: [Plains]
  - name: Bianca
    hand: [Lightning Blast]
    battlefield: [4 Mountain]
steps:
  - cast: Healing Salve
    by: Alex
    targets: [Alex]
    modes: [2]
  - resolve: all
branches:
  - name: same-turn
    steps:
      - advance: end
      - cast: Lightning Blast
        by: Bianca
        targets: [Alex]
      - resolve: all
      - expect:
          players:
            Alex: {life: 19}
  - name: next-turn
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - cast: Lightning Blast
        by: Bianca
        targets: [Alex]
      - resolve: all
      - expect:
          players:
            Alex: {life: 16}
