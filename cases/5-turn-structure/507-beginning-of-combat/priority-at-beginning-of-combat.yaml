format: 1
id: priority-at-beginning-of-combat
title: The active player and then the defender get priority at the beginning of combat, before any attack
rules:
  2026-04: ["507.2"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [Master Decoy, Plains]
steps:
  - advance: begin-combat
  - expect:
      game: {priority: Alex}
  - pass: Alex
  - {activate: Master Decoy, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - expect:
      game: {step: begin-combat}
      cards: {Hill Giant: {tapped: true}}
