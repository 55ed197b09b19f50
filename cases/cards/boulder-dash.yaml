format: 1
name: Boulder Dash
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Boulder Dash deals 2 damage to any target and 1 damage to any other target.
