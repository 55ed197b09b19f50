format: 1
name: Farideh's Fireball
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Instant]
text: |-
  Farideh's Fireball deals 5 damage to target creature or planeswalker. Roll a d20.
  1—9 | Farideh's Fireball deals 2 damage to each player.
  10—20 | Farideh's Fireball deals 2 damage to each opponent.
