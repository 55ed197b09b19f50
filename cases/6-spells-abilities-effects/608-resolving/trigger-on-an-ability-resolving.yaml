format: 1
id: trigger-on-an-ability-resolving
title: Tom Bombadil triggers once the last chapter of a Saga has resolved
rules:
  2026-04: ["608.2p"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Tom Bombadil, {card: History of Benalia, counters: {lore: 2}}]
    library: [Plains, {card: History of Benalia, as: found}]
  - name: Bianca
steps:
  - advance: main-1
  - expect: {game: {stack: 1}, cards: {found: {zone: library}}}
  - resolve: all
  - expect: {cards: {found: {zone: battlefield}}}
