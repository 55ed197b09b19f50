format: 1
name: Castle
mana_cost: "{3}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Untapped creatures you control get +0/+2.
