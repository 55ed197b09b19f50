format: 1
id: you-in-a-static-ability-follows-control
title: A stolen Glorious Anthem boosts its new controller's creatures
rules:
  2026-04: ["109.5"]
players:
  - name: Alex
    hand: [Confiscate]
    battlefield: [6 Island, Grizzly Bears]
  - name: Bianca
    battlefield: [Glorious Anthem, Hill Giant]
steps:
  - {cast: Confiscate, by: Alex, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3}, Hill Giant: {power: 3}}}
