format: 1
id: max-speed-is-a-speed-of-four
title: Hazoret can attack at a speed of 4, but not at 3
rules:
  2026-04: ["702.179e"]
players:
  - name: Alex
    battlefield: [{card: "Hazoret, Godseeker", as: hazoret}, Prodigal Pyromancer]
  - name: Bianca
steps:
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
  - resolve: all
  - advance: {turn: Alex, step: main-1}
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
  - resolve: all
  - {attack: {hazoret: Bianca}, by: Alex, refused: true}
  - {attack: {}, by: Alex}
  - advance: {turn: Alex, step: main-1}
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
  - resolve: all
  - {attack: {hazoret: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 12}}}
