format: 1
name: Goblin Bombardment
mana_cost: "{1}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Sacrifice a creature: This enchantment deals 1 damage to any target.
