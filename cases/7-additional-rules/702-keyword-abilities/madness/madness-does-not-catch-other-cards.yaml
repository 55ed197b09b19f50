format: 1
id: madness-does-not-catch-other-cards
title: A card with madness in hand does nothing for another card that is discarded
rules:
  2026-04: ["702.35a"]
players:
  - name: Alex
    hand: [Fiery Temper, Hill Giant]
    battlefield: [Patchwork Gnomes, Mountain]
  - name: Bianca
steps:
  - {activate: Patchwork Gnomes, by: Alex, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Hill Giant: {zone: graveyard}}, game: {stack: 1}}
