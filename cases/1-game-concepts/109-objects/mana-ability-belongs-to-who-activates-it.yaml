format: 1
id: mana-ability-belongs-to-who-activates-it
title: The mana of a land goes to its controller and not to its owner
rules:
  2026-04: ["109.4a"]
players:
  - name: Alex
    battlefield: [{card: Forest, owner: Bianca}]
  - name: Bianca
steps:
  - {tap_for_mana: Forest, by: Alex}
  - expect: {players: {Alex: {mana: G}, Bianca: {mana: ""}}}
