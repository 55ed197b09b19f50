format: 1
id: flipped-creature-uses-its-lower-half
title: A flipped creature has its other name, types and size, and keeps its colour and cost
rules:
  2026-04: ["710.1b", "710.1c", "710.2"]
examples: ["710.2-1"]
players:
  - name: Alex
    battlefield: [{card: Akki Lavarunner, as: akki}, Day of Destiny]
  - name: Bianca
steps:
  - expect:
      cards: {akki: {power: 1, toughness: 1}}
  - {attack: {akki: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      cards:
        akki: {flipped: true, name: "Tok-Tok, Volcano Born", power: 4, toughness: 4, supertypes: [Legendary], colors: [red], mana_value: 4}
