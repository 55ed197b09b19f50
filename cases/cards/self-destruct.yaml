format: 1
name: Self-Destruct
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Target creature you control deals X damage to any other target and X damage to itself, where X is its power.
