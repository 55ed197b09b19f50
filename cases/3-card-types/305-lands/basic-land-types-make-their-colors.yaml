format: 1
id: basic-land-types-make-their-colors
title: Each of the five basic land types taps for its own color and no other
rules:
  2008-10: ["212.6g"]
  2026-04: ["305.6"]
players:
  - name: Alex
    battlefield: [Plains, Island, Swamp, Mountain, Forest]
  - name: Bianca
steps:
  - tap_for_mana: Plains
    by: Alex
    mana: W
  - tap_for_mana: Island
    by: Alex
    mana: U
  - tap_for_mana: Swamp
    by: Alex
    mana: B
  - tap_for_mana: Mountain
    by: Alex
    mana: R
  - tap_for_mana: Forest
    by: Alex
    mana: R
    refused: true
  - tap_for_mana: Forest
    by: Alex
    mana: G
  - expect:
      players:
        Alex: {mana: WUBRG}
