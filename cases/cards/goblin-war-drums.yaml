format: 1
name: Goblin War Drums
mana_cost: "{2}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Creatures you control have menace.
