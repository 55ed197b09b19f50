format: 1
id: flash-while-a-condition-holds
title: Colossal Rattlewurm can be cast in the upkeep only by a player who controls a Desert
rules:
  2026-04: ["601.3d"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Colossal Rattlewurm]
    battlefield: [4 Forest, Desert]
  - name: Bianca
    hand: [Boomerang]
    battlefield: [2 Island]
branches:
  - name: with a Desert
    steps:
      - {cast: Colossal Rattlewurm, by: Alex, pay: [4 Forest]}
      - resolve: all
      - expect: {cards: {Colossal Rattlewurm: {zone: battlefield}}}
  - name: without one
    steps:
      - {cast: Boomerang, by: Bianca, targets: [Desert]}
      - resolve: all
      - {cast: Colossal Rattlewurm, by: Alex, refused: true}
