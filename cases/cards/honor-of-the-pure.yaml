format: 1
name: Honor of the Pure
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  White creatures you control get +1/+1.
