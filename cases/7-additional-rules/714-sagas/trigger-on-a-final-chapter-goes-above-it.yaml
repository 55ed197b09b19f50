format: 1
id: trigger-on-a-final-chapter-goes-above-it
title: An ability that triggers on a final chapter's triggering goes on the stack after it, with no choice of order
rules:
  2026-04: ["603.3b"]
notes: If Alex is offered the order, the script takes the one that the rule forbids.
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [{card: History of Benalia, counters: {lore: 2}}, Historian's Boon]
  - name: Bianca
steps:
  - advance: main-1
    choices:
      - {by: Alex, order: [{ability: Historian's Boon}, {ability: History of Benalia}], if_asked: true}
  - expect: {game: {stack: [Historian's Boon, History of Benalia]}}
