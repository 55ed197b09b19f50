format: 1
id: mana-as-though-any-colour-keeps-to-its-terms
title: Leave to spend blue mana as any colour on one creature's abilities covers no other mana and no other cost
rules:
  2026-04: ["609.4b"]
players:
  - name: Alex
    battlefield: [Quicksilver Elemental, 2 Island, Forest]
    hand: [Shock]
  - name: Bianca
    battlefield: [Shivan Dragon]
steps:
  - {activate: Quicksilver Elemental, by: Alex, targets: [Shivan Dragon], pay: [1 Island]}
  - resolve: all
branches:
  - name: blue for the ability
    steps:
      - {activate: Quicksilver Elemental, by: Alex, ability: "+1/+0", pay: [1 Island]}
      - resolve: all
      - expect: {cards: {Quicksilver Elemental: {power: 4}}}
  - name: green for the ability
    steps:
      - {activate: Quicksilver Elemental, by: Alex, ability: "+1/+0", pay: [Forest], refused: true}
  - name: blue for a spell
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca], refused: true, no_control: Alex has no red mana.}
