format: 1
name: Burn the Impure
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Burn the Impure deals 3 damage to target creature. If that creature has infect, Burn the Impure deals 3 damage to that creature's controller.
