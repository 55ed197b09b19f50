format: 1
name: Rule of Law
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Each player can't cast more than one spell each turn.
