format: 1
id: only-before-attackers-are-declared
title: Capricious Sorcerer can be used at the beginning of combat, but not afterwards even if nothing attacked
rules:
  2026-04: ["506.7a", "506.7g"]
game: {step: begin-combat}
players:
  - name: Alex
    battlefield: [Capricious Sorcerer]
  - name: Bianca
branches:
  - name: before
    steps:
      - {activate: Capricious Sorcerer, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 19}}
  - name: after
    steps:
      - advance: main-2
      - {activate: Capricious Sorcerer, by: Alex, targets: [Bianca], refused: true}
