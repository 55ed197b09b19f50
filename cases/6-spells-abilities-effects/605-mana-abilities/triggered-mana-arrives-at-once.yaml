format: 1
id: triggered-mana-arrives-at-once
title: "Wild Growth adds its mana as the land is tapped, without using the stack"
rules:
  2026-04: ["605.1b", "605.4a"]
players:
  - name: Alex
    battlefield: [Mountain, {card: Wild Growth, attached_to: Mountain}]
  - name: Bianca
steps:
  - {tap_for_mana: Mountain, by: Alex}
  - expect: {game: {stack: 0}, players: {Alex: {mana: RG}}}
