format: 1
id: artifact-spell-resolves-onto-the-battlefield
title: An artifact spell enters the battlefield under its controller's control as it resolves
rules:
  2026-04: ["301.2"]
players:
  - name: Alex
    hand: [Millstone]
    battlefield: [2 Plains]
  - name: Bianca
steps:
  - {cast: Millstone, by: Alex}
  - resolve: top
  - expect:
      cards: {Millstone: {zone: battlefield, controller: Alex}}
