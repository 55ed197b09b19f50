format: 1
name: True Believer
mana_cost: "{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
text: |-
  You have shroud.
