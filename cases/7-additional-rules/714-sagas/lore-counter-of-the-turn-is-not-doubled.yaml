format: 1
id: lore-counter-of-the-turn-is-not-doubled
title: Doubling Season does not double the lore counter that the turn-based action puts on a Saga
rules:
  2026-04: ["714.3c"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Doubling Season, {card: "Summon: Choco/Mog", as: saga, counters: {lore: 1}}]
  - name: Bianca
steps:
  - advance: main-1
  - expect:
      cards: {saga: {counters: {lore: 2}}}
