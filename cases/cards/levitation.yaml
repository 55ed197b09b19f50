format: 1
name: Levitation
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Creatures you control have flying.
