format: 1
id: reduction-leaves-one-mana
title: Power Artifact leaves one generic mana of a generic cost, and none beside a coloured symbol
rules:
  2026-04: ["118.7"]
players:
  - name: Alex
    battlefield:
      - 3 Island
      - Dragon Engine
      - {card: Power Artifact, attached_to: Dragon Engine}
      - Cobalt Golem
      - {card: Power Artifact, attached_to: Cobalt Golem}
  - {name: Bianca}
branches:
  - name: generic
    steps:
      - {activate: Dragon Engine, by: Alex}
      - expect: {count: [{name: Island, tapped: true, is: 1}]}
  - name: coloured
    steps:
      - {activate: Cobalt Golem, by: Alex}
      - expect: {count: [{name: Island, tapped: true, is: 1}]}
