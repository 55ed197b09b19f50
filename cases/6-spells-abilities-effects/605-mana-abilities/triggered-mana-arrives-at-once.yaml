format: 1
id: triggered-mana-arrives-at-once
title: "Elvish Guidance adds its mana as the land is tapped, without using the stack"
rules:
  2026-04: ["605.1b", "605.4a"]
players:
  - name: Alex
    battlefield: [Willow Elf, Mountain, {card: Elvish Guidance, attached_to: Mountain}]
  - name: Bianca
steps:
  - {tap_for_mana: Mountain, by: Alex}
  - expect: {game: {stack: 0}, players: {Alex: {mana: RG}}}
