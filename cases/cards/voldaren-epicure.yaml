format: 1
name: Voldaren Epicure
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Vampire]
power: "1"
toughness: "1"
text: |-
  When this creature enters, it deals 1 damage to each opponent. Create a Blood token.
