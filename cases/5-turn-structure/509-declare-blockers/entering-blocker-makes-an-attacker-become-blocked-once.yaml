format: 1
id: entering-blocker-makes-an-attacker-become-blocked-once
title: A token that enters blocking triggers "becomes blocked" only if the attacker was unblocked
rules:
  2026-04: ["509.3c", "509.4"]
players:
  - name: Alex
    battlefield: [Deepwood Wolverine]
  - name: Bianca
    hand: [Flash Foliage]
    battlefield: [Horned Turtle, 3 Forest]
steps:
  - {attack: {Deepwood Wolverine: Bianca}, by: Alex}
branches:
  - name: was unblocked
    steps:
      - {block: {}, by: Bianca}
      - {cast: Flash Foliage, by: Bianca, targets: [Deepwood Wolverine]}
      - resolve: all
      - expect: {cards: {Deepwood Wolverine: {power: 3}}}
  - name: was blocked
    steps:
      - {block: {Horned Turtle: Deepwood Wolverine}, by: Bianca}
      - resolve: all
      - {cast: Flash Foliage, by: Bianca, targets: [Deepwood Wolverine]}
      - resolve: all
      - expect: {cards: {Deepwood Wolverine: {power: 3}}}
