format: 1
name: Gryff Rider
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "2"
toughness: "1"
keywords: [Flying, Training]
text: |-
  Flying
  Training
