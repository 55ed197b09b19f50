format: 1
name: Electro's Bolt
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
keywords: [Mayhem]
text: |-
  Electro's Bolt deals 4 damage to target creature.
  Mayhem {1}{R}
