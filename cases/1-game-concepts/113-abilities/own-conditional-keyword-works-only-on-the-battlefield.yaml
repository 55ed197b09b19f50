format: 1
id: own-conditional-keyword-works-only-on-the-battlefield
title: Serra Ascendant has no flying in the graveyard, whatever its owner's life total
rules:
  2026-04: ["113.6", "604.1"]
players:
  - name: Alex
    battlefield: [Serra Ascendant, 3 Swamp]
    hand: [Murder]
    life: 30
  - name: Bianca
steps:
  - expect: {cards: {Serra Ascendant: {keywords: [flying, lifelink]}}}
  - {cast: Murder, by: Alex, targets: [Serra Ascendant]}
  - resolve: all
  - expect: {cards: {Serra Ascendant: {zone: graveyard, keywords: [lifelink]}}}
