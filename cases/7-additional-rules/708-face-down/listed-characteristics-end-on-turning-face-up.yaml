format: 1
id: listed-characteristics-end-on-turning-face-up
title: What Cyber Conversion lists for the face-down creature ends when it is turned face up
rules:
  2026-04: ["708.2"]
players:
  - name: Alex
    hand: [Cyber Conversion]
    battlefield: [2 Island]
  - name: Bianca
    battlefield: [Glacial Stalker, 5 Island]
steps:
  - {cast: Cyber Conversion, by: Alex, targets: [Glacial Stalker]}
  - resolve: all
  - expect: {cards: {Glacial Stalker: {types: [Artifact, Creature], power: 2}}}
  - {special: Glacial Stalker, by: Bianca}
  - expect: {cards: {Glacial Stalker: {types: [Creature], subtypes: [Elemental], power: 4}}}
