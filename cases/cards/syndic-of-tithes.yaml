format: 1
name: Syndic of Tithes
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
keywords: [Extort]
text: |-
  Extort
