format: 1
id: combat-steps-come-in-order
title: With an attacker, combat runs through attackers, blockers, one damage step and end of combat
rules:
  2026-04: ["506.1"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - expect:
      game: {step: attackers}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: blockers}
      players: {Bianca: {life: 20}}
  - pass: Alex
    shows: []
  - pass: Bianca
  - expect:
      game: {step: combat-damage}
      players: {Bianca: {life: 17}}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: end-combat}
      players: {Bianca: {life: 17}}
