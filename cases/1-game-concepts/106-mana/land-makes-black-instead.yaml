format: 1
id: land-makes-black-instead
title: Contamination makes one black mana of any amount, and Deep Water as much blue as there was
rules:
  2026-04: ["106.12b"]
players:
  - {name: Alex, hand: [Contamination], battlefield: [3 Swamp, Island, Deep Water, Ancient Tomb, Llanowar Elves]}
  - {name: Bianca}
branches:
  - name: any amount
    steps:
      - {cast: Contamination, by: Alex, pay: [3 Swamp]}
      - resolve: all
      - {tap_for_mana: Ancient Tomb, by: Alex}
      - {tap_for_mana: Llanowar Elves, by: Alex}
      - expect: {players: {Alex: {mana: BG}}}
  - name: each mana
    steps:
      - {activate: Deep Water, by: Alex}
      - resolve: all
      - {tap_for_mana: Ancient Tomb, by: Alex}
      - expect: {players: {Alex: {mana: UU}}}
