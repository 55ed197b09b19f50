format: 1
id: final-chapter-trigger-watches-only-your-sagas
title: Historian's Boon triggers on the final chapter of its controller's Saga, and not of an opponent's
rules:
  2026-04: ["714.2e"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Historian's Boon, {card: "Summon: Choco/Mog", counters: {lore: 3}}]
  - name: Bianca
    battlefield: [Historian's Boon]
steps:
  - advance: main-1
    choices:
      - {by: Alex, order: [{ability: "Summon: Choco/Mog"}, {ability: Alex's Historian's Boon}], if_asked: true}
  - resolve: all
  - expect:
      count: [{token: Angel, controller: Alex, is: 1}, {token: Angel, controller: Bianca, is: 0}]
