format: 1
id: nothing-convoked-a-creature-that-was-not-cast
title: No creature convoked a permanent that was put onto the battlefield without being cast
rules:
  2026-04: ["702.51c"]
players:
  - name: Alex
    hand: [Zombify]
    battlefield: [Grizzly Bears, 4 Swamp]
    graveyard: [Venerated Loxodon]
  - name: Bianca
steps:
  - {cast: Zombify, by: Alex, targets: [Venerated Loxodon]}
  - resolve: all
  - expect: {cards: {Venerated Loxodon: {zone: battlefield}, Grizzly Bears: {power: 2}}}
