format: 1
id: cast-transformed-has-the-back-face
title: A disturbed spell is its back face, with its front's mana value, and enters that way
rules:
  2026-04: ["712.8c", "712.11a", "712.11d", "712.13"]
players:
  - name: Alex
    battlefield: [2 Plains]
    graveyard: [{card: Lunarch Veteran, as: veteran}]
  - name: Bianca
steps:
  - {cast: veteran, by: Alex, using: disturb}
  - expect:
      cards: {veteran: {zone: stack, name: Luminous Phantom, mana_value: 1}}
  - resolve: all
  - expect:
      cards: {veteran: {zone: battlefield, power: 1, toughness: 1, subtypes: [Spirit, Cleric], keywords: [flying]}}
