format: 1
id: player-can-have-an-ability
title: A player who has shroud can't be targeted, until the source of it leaves
rules:
  2026-04: ["113.1b"]
players:
  - name: Alex
    hand: [Shock, Lightning Bolt]
    battlefield: [2 Mountain]
  - name: Bianca
    battlefield: [True Believer]
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca], refused: true}
  - {cast: Shock, by: Alex, targets: [True Believer]}
  - resolve: all
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 17}}}
