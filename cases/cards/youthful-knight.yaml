format: 1
name: Youthful Knight
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "2"
toughness: "1"
keywords: [First strike]
text: |-
  First strike
