format: 1
id: finished-saga-is-sacrificed
title: "A Saga stays while its last chapter is on the stack, and is sacrificed afterwards"
rules:
  2026-04: ["704.5s"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [{card: History of Benalia, counters: {lore: 2}}]
  - name: Bianca
steps:
  - advance: main-1
  - expect: {cards: {History of Benalia: {zone: battlefield}}, game: {stack: 1}}
  - resolve: top
  - expect: {cards: {History of Benalia: {zone: graveyard}}}
