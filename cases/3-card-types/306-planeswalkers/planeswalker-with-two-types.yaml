format: 1
id: planeswalker-with-two-types
title: The Royal Scions has two planeswalker types, Will and Rowan
rules:
  2026-04: ["306.3"]
players:
  - name: Alex
    hand: [The Royal Scions]
  - name: Bianca
steps:
  - expect:
      cards:
        The Royal Scions: {types: [Planeswalker], subtypes: [Will, Rowan]}
