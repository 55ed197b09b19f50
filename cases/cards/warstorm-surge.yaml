format: 1
name: Warstorm Surge
mana_cost: "{5}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Whenever a creature you control enters, it deals damage equal to its power to any target.
