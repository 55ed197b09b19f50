format: 1
id: discard-cost-works-from-the-hand
title: An ability whose cost discards its card is activated from the hand
rules:
  2026-04: ["113.6j"]
players:
  - name: Alex
    hand: [Harvester of Misery]
    battlefield: [2 Swamp, Hill Giant]
  - name: Bianca
steps:
  - {activate: Harvester of Misery, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 1}, Harvester of Misery: {zone: graveyard}}}
