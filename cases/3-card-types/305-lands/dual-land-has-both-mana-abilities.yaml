format: 1
id: dual-land-has-both-mana-abilities
title: Savannah, which has no rules text, taps for the color of either of its land types
rules:
  2008-10: ["212.6g"]
  2026-04: ["305.6"]
players:
  - name: Alex
    battlefield: [Savannah]
  - name: Bianca
branches:
  - name: forest
    steps:
      - tap_for_mana: Savannah
        by: Alex
        mana: G
      - expect:
          players:
            Alex: {mana: G}
  - name: plains
    steps:
      - tap_for_mana: Savannah
        by: Alex
        mana: U
        refused: true
      - tap_for_mana: Savannah
        by: Alex
        mana: W
      - expect:
          players:
            Alex: {mana: W}
