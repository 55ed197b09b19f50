format: 1
name: Accorder Paladin
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "3"
toughness: "1"
keywords: [Battle Cry]
text: |-
  Battle cry
