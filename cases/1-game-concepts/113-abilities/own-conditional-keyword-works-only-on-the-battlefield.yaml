format: 1
id: own-conditional-keyword-works-only-on-the-battlefield
title: Cloudreach Cavalry has no flying in the graveyard, though its owner controls a Bird
rules:
  2026-04: ["113.6", "604.1"]
players:
  - name: Alex
    battlefield: [Cloudreach Cavalry, Storm Crow, 3 Swamp]
    hand: [Murder]
  - name: Bianca
steps:
  - expect: {cards: {Cloudreach Cavalry: {keywords: [flying]}}}
  - {cast: Murder, by: Alex, targets: [Cloudreach Cavalry]}
  - resolve: all
  - expect: {cards: {Cloudreach Cavalry: {zone: graveyard, keywords: []}}}
