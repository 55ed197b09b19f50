format: 1
id: could-produce-goes-by-type
title: Reflecting Pool makes the types that its controller's lands could, colourless too
rules:
  2026-04: ["106.7"]
players:
  - {name: Alex, battlefield: [Reflecting Pool, Wastes, {card: Forest, tapped: true}]}
  - {name: Bianca, battlefield: [Island]}
steps:
  - {tap_for_mana: Reflecting Pool, by: Alex, mana: U, refused: true}
branches:
  - name: colourless
    steps:
      - {tap_for_mana: Reflecting Pool, by: Alex, mana: C}
      - expect: {players: {Alex: {mana: C}}}
  - name: green
    steps:
      - {tap_for_mana: Reflecting Pool, by: Alex, mana: G}
      - expect: {players: {Alex: {mana: G}}}
