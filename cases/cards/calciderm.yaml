format: 1
name: Calciderm
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Beast]
power: "5"
toughness: "5"
keywords: [Shroud, Vanishing]
text: |-
  Shroud
  Vanishing 4
