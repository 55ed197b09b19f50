format: 1
id: cast-transformed-has-the-back-face
title: A disturbed spell is its back face, with its front's mana value, and enters that way
rules:
  2026-04: ["712.8c", "712.11a", "712.11d", "712.13"]
players:
  - name: Alex
    battlefield: [2 Island]
    graveyard: [{card: Baithook Angler, as: angler}]
  - name: Bianca
steps:
  - {cast: angler, by: Alex, using: disturb}
  - expect:
      cards: {angler: {zone: stack, name: Hook-Haunt Drifter, mana_value: 2}}
  - resolve: all
  - expect:
      cards: {angler: {zone: battlefield, power: 1, toughness: 2, keywords: [flying]}}
