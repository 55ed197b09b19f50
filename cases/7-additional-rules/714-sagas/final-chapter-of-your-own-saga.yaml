format: 1
id: final-chapter-of-your-own-saga
title: Tom Bombadil triggers for the last chapter of his controller's Saga, and not for an earlier one or an opponent's
rules:
  2026-04: ["714.2e"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Tom Bombadil, {card: History of Benalia, counters: {lore: 1}}]
    library: [2 Plains, {card: History of Benalia, as: found}]
  - {name: Bianca, battlefield: [{card: History of Benalia, counters: {lore: 2}}]}
steps:
  - advance: main-2
  - expect: {cards: {found: {zone: library}}}
  - advance: {turn: Bianca, step: main-2}
  - expect: {cards: {found: {zone: library}}}
  - advance: {turn: Alex, step: main-2}
  - expect: {cards: {found: {zone: battlefield}}}
