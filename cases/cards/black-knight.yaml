format: 1
name: Black Knight
mana_cost: "{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Knight]
power: "2"
toughness: "2"
keywords: [First strike, Protection]
text: |-
  First strike
  Protection from white
