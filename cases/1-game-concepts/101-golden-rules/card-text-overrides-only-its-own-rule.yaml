format: 1
id: card-text-overrides-only-its-own-rule
title: Zell Dincht allows a second land, but not a third and not one outside the main phase
rules:
  2026-04: ["101.1"]
players:
  - name: Alex
    hand: [Forest, Island, Mountain]
    battlefield: [Zell Dincht]
  - name: Bianca
steps:
  - {play: Forest, by: Alex}
branches:
  - name: two lands only
    steps:
      - {play: Island, by: Alex}
      - {play: Mountain, by: Alex, no_control: The Forest and the Island were played just before, refused: true}
      - expect: {cards: {Island: {zone: battlefield}}}
  - name: timing still applies
    steps:
      - advance: begin-combat
      - {play: Island, by: Alex, refused: true}
      - advance: main-2
      - {play: Island, by: Alex}
      - expect: {cards: {Island: {zone: battlefield}}}
