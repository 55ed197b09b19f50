format: 1
id: saga-goes-after-its-last-chapter
title: A Saga is sacrificed only once its last chapter has left the stack
rules:
  2026-04: ["714.2d", "714.4"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [{card: History of Benalia, counters: {lore: 2}, as: saga}, Youthful Knight]
  - name: Bianca
steps:
  - advance: main-1
  - expect:
      cards: {saga: {zone: battlefield}}
      game: {stack: 1}
  - resolve: all
  - expect:
      cards: {saga: {zone: graveyard}, Youthful Knight: {power: 4, toughness: 2}}
