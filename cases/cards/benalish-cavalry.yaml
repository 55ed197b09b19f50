format: 1
name: Benalish Cavalry
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "2"
toughness: "2"
keywords: [Flanking]
text: |-
  Flanking
