format: 1
id: outlaw-creature-types
title: An Assassin is an outlaw and a Bear is not
rules:
  2026-04: ["700.12"]
players:
  - name: Alex
    battlefield: [2 Swamp]
    hand: [Shoot the Sheriff]
  - name: Bianca
    battlefield: [Royal Assassin, Grizzly Bears]
steps:
  - {cast: Shoot the Sheriff, by: Alex, targets: [Royal Assassin], refused: true}
  - {cast: Shoot the Sheriff, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}}
