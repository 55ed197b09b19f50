format: 1
name: Crusade
mana_cost: "{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  White creatures get +1/+1.
