format: 1
id: combat-damage-equals-power
title: An attacker and its blocker each deal damage equal to their power
rules:
  2026-04: ["120.2a", "208.1"]
players:
  - name: Alex
    battlefield: [Horned Turtle]
  - name: Bianca
    battlefield: [Giant Spider]
steps:
  - {attack: {Horned Turtle: Bianca}, by: Alex}
  - {block: {Giant Spider: Horned Turtle}, by: Bianca}
  - advance: end-combat
  - expect:
      cards: {Horned Turtle: {zone: battlefield, damage: 2}, Giant Spider: {zone: battlefield, damage: 1}}
