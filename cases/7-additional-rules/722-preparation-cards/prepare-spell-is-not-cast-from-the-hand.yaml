format: 1
id: prepare-spell-is-not-cast-from-the-hand
title: A preparation card can't be cast from a hand as its prepare spell
rules:
  2026-04: ["722.3"]
players:
  - name: Alex
    battlefield: [3 Swamp, Grizzly Bears]
    hand: [Adventurous Eater]
  - name: Bianca
steps:
  - {cast: Adventurous Eater, by: Alex, face: Have a Bite, targets: [Grizzly Bears], refused: true}
  - {cast: Adventurous Eater, by: Alex}
  - expect: {cards: {Adventurous Eater: {zone: stack}}}
