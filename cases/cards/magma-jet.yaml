format: 1
name: Magma Jet
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
keywords: [Scry]
text: |-
  Magma Jet deals 2 damage to any target. Scry 2.
