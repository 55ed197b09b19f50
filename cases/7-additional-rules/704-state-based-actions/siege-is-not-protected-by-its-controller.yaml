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
    battlefield: [{card: Invasion of Zendikar, protector: Alex}]
steps:
  - {cast: Confiscate, by: Alex, targets: [Invasion of Zendikar]}
  - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - expect: {cards: {Invasion of Zendikar: {controller: Alex, protector: Bianca}}}
