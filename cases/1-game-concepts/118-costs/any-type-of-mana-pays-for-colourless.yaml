format: 1
id: any-type-of-mana-pays-for-colourless
title: Mana of any type pays for a colourless symbol too
rules:
  2026-04: ["118.14"]
players:
  - name: Alex
    battlefield: [11 Swamp]
    hand: [Shadow of the Enemy]
  - name: Bianca
    graveyard: [Walker of the Wastes]
steps:
  - {cast: Shadow of the Enemy, by: Alex, targets: [Bianca], pay: [6 Swamp]}
  - resolve: all
  - {cast: Walker of the Wastes, by: Alex}
  - resolve: all
  - expect: {cards: {Walker of the Wastes: {zone: battlefield, controller: Alex}}}
