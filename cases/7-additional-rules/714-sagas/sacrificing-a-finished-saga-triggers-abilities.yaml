format: 1
id: sacrificing-a-finished-saga-triggers-abilities
title: A finished Saga is sacrificed, which triggers "whenever you sacrifice a permanent"
rules:
  2026-04: ["714.4"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Pirate Peddlers, {card: "Summon: Choco/Mog", as: saga, counters: {lore: 3}}]
  - name: Bianca
steps:
  - advance: main-2
  - expect:
      cards: {saga: {zone: graveyard}, Pirate Peddlers: {counters: {+1/+1: 1}}}
