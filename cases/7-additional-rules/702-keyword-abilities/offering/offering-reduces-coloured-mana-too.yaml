format: 1
id: offering-reduces-coloured-mana-too
title: The coloured mana in an offered permanent's cost pays for coloured mana in the spell's
rules:
  2026-04: ["702.48c"]
players:
  - name: Alex
    hand: [Patron of the Akki]
    battlefield: [Goblin Piker, Mountain, 3 Forest]
  - name: Bianca
steps:
  - {cast: Patron of the Akki, by: Alex, using: offering, choices: [{by: Alex, pick: [Goblin Piker], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Patron of the Akki: {zone: battlefield}, Goblin Piker: {zone: graveyard}}}
