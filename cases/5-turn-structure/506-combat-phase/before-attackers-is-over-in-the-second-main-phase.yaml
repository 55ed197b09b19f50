format: 1
id: before-attackers-is-over-in-the-second-main-phase
title: What may be done only before attackers are declared can't be done in the second main phase
rules:
  2026-04: ["506.7a"]
players:
  - name: Alex
    battlefield: [Capricious Sorcerer]
  - name: Bianca
branches:
  - name: first main phase
    steps:
      - {activate: Capricious Sorcerer, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}}
  - name: second main phase
    game: {step: main-2}
    steps:
      - {activate: Capricious Sorcerer, by: Alex, targets: [Bianca], refused: true}
