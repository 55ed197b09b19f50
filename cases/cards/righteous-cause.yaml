format: 1
name: Righteous Cause
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Whenever a creature attacks, you gain 1 life.
