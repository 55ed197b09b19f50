format: 1
id: tapped-for-mana-needs-a-mana-ability
title: Elvish Guidance triggers when the land's mana ability is used, and not when an effect taps the land
rules:
  2026-04: ["106.12", "106.12a"]
players:
  - name: Alex
    battlefield: [Mountain, Elvish Warrior, {card: Elvish Guidance, attached_to: Mountain}]
  - name: Bianca
    battlefield: [Icy Manipulator, Island]
branches:
  - name: mana ability
    steps:
      - {tap_for_mana: Mountain, by: Alex}
      - expect: {players: {Alex: {mana: RG}}}
  - name: tapped by an effect
    steps:
      - {activate: Icy Manipulator, by: Bianca, targets: [Mountain]}
      - resolve: all
      - expect: {cards: {Mountain: {tapped: true}}, players: {Alex: {mana: ""}}}
