format: 1
id: enchantment-spell-resolves-onto-the-battlefield
title: An enchantment spell enters the battlefield under its controller's control as it resolves
rules:
  2026-04: ["303.2"]
players:
  - name: Alex
    hand: [Glorious Anthem]
    battlefield: [3 Plains]
  - name: Bianca
steps:
  - {cast: Glorious Anthem, by: Alex}
  - resolve: top
  - expect:
      cards: {Glorious Anthem: {zone: battlefield, controller: Alex}}
