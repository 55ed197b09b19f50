format: 1
name: Blood Vassal
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Thrull]
power: "2"
toughness: "2"
text: |-
  Sacrifice this creature: Add {B}{B}.
