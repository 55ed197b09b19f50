format: 1
id: battle-card-is-a-permanent-card
title: A battle card is a permanent card, so Nature's Spiral can return it
rules:
  2026-04: ["110.4a"]
players:
  - name: Alex
    hand: [Nature's Spiral]
    battlefield: [2 Forest]
    graveyard: [Invasion of Dominaria]
  - name: Bianca
steps:
  - cast: Nature's Spiral
    by: Alex
    targets: [Invasion of Dominaria]
  - resolve: all
  - expect:
      cards:
        Invasion of Dominaria: {zone: hand}
