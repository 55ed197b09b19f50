format: 1
id: urborg-adds-a-land-type
title: A land that becomes a Swamp in addition taps for black and keeps its own types and abilities
rules:
  2008-10: ["212.6h"]
  2026-04: ["305.7"]
players:
  - name: Alex
    hand: [{card: "Urborg, Tomb of Yawgmoth", as: Urborg}]
    battlefield: [Forest, Island, Seat of the Synod]
  - name: Bianca
steps:
  - play: Urborg
    by: Alex
  - tap_for_mana: Forest
    by: Alex
    mana: G
  - tap_for_mana: Island
    by: Alex
    mana: B
  - tap_for_mana: Seat of the Synod
    by: Alex
    mana: U
  - expect:
      players:
        Alex: {mana: UBG}
      cards:
        Forest: {subtypes: [Forest, Swamp]}
