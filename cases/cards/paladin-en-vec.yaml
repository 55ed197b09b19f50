format: 1
name: Paladin en-Vec
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "2"
toughness: "2"
keywords: [First strike, Protection]
text: |-
  First strike, protection from black and from red
