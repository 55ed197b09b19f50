format: 1
id: blood-moon-replaces-land-types
title: Under Blood Moon, Savannah is only a Mountain and taps only for red
rules:
  2008-10: ["212.6h"]
  2026-04: ["305.7"]
players:
  - name: Alex
    hand: [Blood Moon]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [Savannah]
steps:
  - cast: Blood Moon
    by: Alex
  - resolve: all
  - tap_for_mana: Savannah
    by: Bianca
    mana: G
    refused: true
  - tap_for_mana: Savannah
    by: Bianca
    mana: R
  - expect:
      players:
        Bianca: {mana: R}
      cards:
        Savannah: {subtypes: [Mountain]}
