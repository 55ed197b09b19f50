format: 1
name: In the Trenches
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Creatures you control get +1/+1.
  {5}{W}: Exile target nonland permanent you don't control until this enchantment leaves the battlefield. Activate only as a sorcery and only once.
