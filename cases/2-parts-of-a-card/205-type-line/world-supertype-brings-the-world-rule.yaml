format: 1
id: world-supertype-brings-the-world-rule
title: A new world enchantment puts the older one into the graveyard
rules:
  2026-04: ["205.4f"]
players:
  - name: Alex
    hand: [Concordant Crossroads]
    battlefield: [Forest]
  - name: Bianca
    battlefield: [Living Plane]
steps:
  - {cast: Concordant Crossroads, by: Alex}
  - resolve: all
  - expect: {cards: {Living Plane: {zone: graveyard}, Concordant Crossroads: {zone: battlefield}}}
