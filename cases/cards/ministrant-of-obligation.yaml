format: 1
name: Ministrant of Obligation
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "1"
keywords: [Afterlife]
text: |-
  Afterlife 2
