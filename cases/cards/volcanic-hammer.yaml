format: 1
name: Volcanic Hammer
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Volcanic Hammer deals 3 damage to any target.
