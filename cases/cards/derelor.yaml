format: 1
name: Derelor
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Thrull]
power: "4"
toughness: "4"
text: |-
  Black spells you cast cost {B} more to cast.
