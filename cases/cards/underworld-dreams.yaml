format: 1
name: Underworld Dreams
mana_cost: "{B}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Whenever an opponent draws a card, this enchantment deals 1 damage to that player.
