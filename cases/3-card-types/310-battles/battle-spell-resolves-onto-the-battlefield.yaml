format: 1
id: battle-spell-resolves-onto-the-battlefield
title: A battle spell enters the battlefield under its controller's control as it resolves
rules:
  2026-04: ["310.2"]
players:
  - name: Alex
    hand: [Invasion of Innistrad]
    battlefield: [4 Swamp]
  - name: Bianca
steps:
  - {cast: Invasion of Innistrad, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
  - expect:
      cards: {Invasion of Innistrad: {zone: battlefield, controller: Alex}}
