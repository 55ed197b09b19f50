format: 1
name: Lumithread Field
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
keywords: [Morph]
text: |-
  Creatures you control get +0/+1.
  Morph {1}{W}
