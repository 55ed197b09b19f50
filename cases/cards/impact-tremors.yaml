format: 1
name: Impact Tremors
mana_cost: "{1}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Whenever a creature you control enters, this enchantment deals 1 damage to each opponent.
