format: 1
id: back-face-is-named-by-its-own-characteristics
title: The land face of a modal card is not a nonland card name, though its front face is
rules:
  2026-04: ["201.4d", "201.4a"]
players:
  - name: Alex
    battlefield: [Plains, Island]
    hand: [Meddling Mage]
  - name: Bianca
    hand: [Akoum Warrior]
steps:
  - {cast: Meddling Mage, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: Akoum Teeth, refused: true}, {by: Alex, name: Akoum Warrior}]}
  - expect: {cards: {Meddling Mage: {zone: battlefield}}}
