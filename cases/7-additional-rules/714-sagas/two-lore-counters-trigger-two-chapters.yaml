format: 1
id: two-lore-counters-trigger-two-chapters
title: A Saga that enters with two counters triggers both chapters
rules:
  2026-04: ["714.2b"]
players:
  - name: Alex
    battlefield: [Doubling Season, 3 Plains]
    hand: [{card: History of Benalia, as: saga}]
  - name: Bianca
steps:
  - {cast: saga, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, order: [{ability: saga, nth: 1}, {ability: saga, nth: 2}], if_asked: true}
  - expect: {cards: {saga: {counters: {lore: 2}}}}
    shows: []
  - expect: {count: [{token: Knight, is: 4}]}
