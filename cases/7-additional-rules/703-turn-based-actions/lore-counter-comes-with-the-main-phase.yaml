format: 1
id: lore-counter-comes-with-the-main-phase
title: A Saga has its new lore counter when its controller first gets priority in the main phase
rules:
  2026-04: ["703.4f"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [{card: History of Benalia, counters: {lore: 1}}]
  - name: Bianca
steps:
  - advance: draw
  - expect: {cards: {History of Benalia: {counters: {lore: 1}}}}
  - advance: main-1
  - expect: {cards: {History of Benalia: {counters: {lore: 2}}}, game: {stack: 1}}
