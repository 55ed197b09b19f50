format: 1
id: as-though-changes-nothing-else
title: A creature that may attack as though it had no defender still has defender
rules:
  2026-04: ["609.4"]
players:
  - name: Alex
    battlefield: [Rolling Stones, Wall of Swords]
  - name: Bianca
steps:
  - {attack: {Wall of Swords: Bianca}, by: Alex}
  - expect: {cards: {Wall of Swords: {attacking: true, keywords: [defender, flying]}}}
