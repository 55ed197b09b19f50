format: 1
name: Blood Pet
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Thrull]
power: "1"
toughness: "1"
text: |-
  Sacrifice this creature: Add {B}.
