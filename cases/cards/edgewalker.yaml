format: 1
name: Edgewalker
mana_cost: "{1}{W}{B}"
colors: [white, black]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
text: |-
  Cleric spells you cast cost {W}{B} less to cast. This effect reduces only the amount of colored mana you pay.
