format: 1
id: kindred-enchantment-acts-as-an-enchantment
title: Bitterblossom waits for a main phase and resolves onto the battlefield, like any enchantment
rules:
  2008-10: ["212.8a"]
  2026-04: ["308.1"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Bitterblossom]
    battlefield: [2 Swamp]
  - name: Bianca
steps:
  - cast: Bitterblossom
    by: Alex
    refused: true
  - advance: main-1
  - cast: Bitterblossom
    by: Alex
  - resolve: all
  - expect:
      cards:
        Bitterblossom: {zone: battlefield}
