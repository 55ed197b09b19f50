format: 1
id: empty-stack-does-not-end-the-phase
title: A main phase goes on after its last spell resolves, and ends only when both players pass on an empty stack
rules:
  2026-04: ["500.2", "505.2"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: main-1, stack: 0}
      players: {Bianca: {life: 18}}
  - pass: Alex
  - expect:
      game: {step: main-1, priority: Bianca}
  - pass: Bianca
  - expect:
      game: {step: begin-combat}
