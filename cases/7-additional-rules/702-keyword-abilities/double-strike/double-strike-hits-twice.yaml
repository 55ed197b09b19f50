format: 1
id: double-strike-hits-twice
title: A double striker deals damage in both steps, and a plain creature only in the second
rules:
  2026-04: ["702.4b"]
players:
  - name: Alex
    battlefield: [Fencing Ace, Hill Giant]
  - name: Bianca
steps:
  - {attack: {Fencing Ace: Bianca, Hill Giant: Bianca}, by: Alex}
  - advance: first-strike-damage
  - expect:
      players: {Bianca: {life: 19}}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 15}}
