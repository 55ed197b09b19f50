format: 1
name: Rampant Elephant
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Elephant]
power: "2"
toughness: "2"
text: |-
  {G}: Target creature blocks this creature this turn if able.
