format: 1
name: Unnatural Growth
mana_cost: "{1}{G}{G}{G}{G}"
colors: [green]
types: [Enchantment]
keywords: [Double]
text: |-
  At the beginning of each combat, double the power and toughness of each creature you control until end of turn.
