format: 1
name: Soul's Attendant
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "1"
toughness: "1"
text: |-
  Whenever another creature enters, you may gain 1 life.
