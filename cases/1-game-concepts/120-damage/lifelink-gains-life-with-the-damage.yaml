format: 1
id: lifelink-gains-life-with-the-damage
title: Lifelink damage costs the defender life and gains the controller as much, with no use of the stack
rules:
  2026-04: ["120.3f"]
players:
  - name: Alex
    battlefield: [Child of Night]
  - name: Bianca
steps:
  - {attack: {Child of Night: Bianca}, by: Alex}
  - advance: combat-damage
  - expect: {game: {stack: 0}, players: {Alex: {life: 22}, Bianca: {life: 18}}}
