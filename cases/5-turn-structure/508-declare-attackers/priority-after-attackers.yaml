format: 1
id: priority-after-attackers
title: The active player and then the defender get priority after attackers are declared and before blocks
rules:
  2026-04: ["508.2"]
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Hill Giant, Forest]
  - name: Bianca
    hand: [Shock]
    battlefield: [Grizzly Bears, Mountain]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - expect:
      game: {step: attackers, priority: Alex}
  - pass: Alex
  - expect:
      game: {step: attackers, priority: Bianca}
