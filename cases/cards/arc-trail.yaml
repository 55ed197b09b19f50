format: 1
name: Arc Trail
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Arc Trail deals 2 damage to any target and 1 damage to any other target.
