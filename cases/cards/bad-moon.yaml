format: 1
name: Bad Moon
mana_cost: "{1}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Black creatures get +1/+1.
