format: 1
id: creature-spell-resolves-onto-the-battlefield
title: A creature spell enters the battlefield under its controller's control as it resolves
rules:
  2026-04: ["302.2"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: top
  - expect:
      cards: {Grizzly Bears: {zone: battlefield, controller: Alex}}
