format: 1
name: Staggershock
mana_cost: "{2}{R}"
colors: [red]
types: [Instant]
keywords: [Rebound]
text: |-
  Staggershock deals 2 damage to any target.
  Rebound
