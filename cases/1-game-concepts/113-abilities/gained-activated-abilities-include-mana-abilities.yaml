format: 1
id: gained-activated-abilities-include-mana-abilities
title: "\"All activated abilities\" takes in mana abilities, and the one that a basic land type gives"
rules:
  2026-04: ["113.10"]
players:
  - name: Alex
    battlefield: [{card: "Marvin, Murderous Mimic", as: marvin}, Dryad Arbor, Iron Myr]
  - name: Bianca
branches:
  - name: printed
    steps:
      - {tap_for_mana: marvin, by: Alex, mana: R}
      - expect: {players: {Alex: {mana: R}}}
  - name: of a land type
    steps:
      - {tap_for_mana: marvin, by: Alex, mana: G}
      - expect: {players: {Alex: {mana: G}}}
