format: 1
id: first-strike-makes-two-damage-steps
title: A first striker deals damage in the first step only, the others in the second, and a double striker in both
rules:
  2026-04: ["510.4", "506.1"]
players:
  - name: Alex
    battlefield: [Youthful Knight, Fencing Ace, Craw Wurm]
  - name: Bianca
steps:
  - {attack: {Youthful Knight: Bianca, Fencing Ace: Bianca, Craw Wurm: Bianca}, by: Alex}
  - advance: first-strike-damage
  - expect:
      players: {Bianca: {life: 17}}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: combat-damage}
      players: {Bianca: {life: 10}}
