format: 1
id: siege-is-not-protected-by-its-controller
title: A player who takes the Siege that they protect hands its protection to an opponent
rules:
  2026-04: ["704.5x"]
players:
  - name: Alex
    hand: [Confiscate]
    battlefield: [6 Island]
  - name: Bianca
    battlefield: [{card: Invasion of Innistrad, protector: Alex}]
setup:
  - {cast: Confiscate, by: Alex, targets: [Invasion of Innistrad]}
steps:
  - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - expect: {cards: {Invasion of Innistrad: {controller: Alex, protector: Bianca}}}
