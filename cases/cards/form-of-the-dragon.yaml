format: 1
name: Form of the Dragon
mana_cost: "{4}{R}{R}{R}"
colors: [red]
types: [Enchantment]
text: |-
  At the beginning of your upkeep, this enchantment deals 5 damage to any target.
  At the beginning of each end step, your life total becomes 5.
  Creatures without flying can't attack you.
