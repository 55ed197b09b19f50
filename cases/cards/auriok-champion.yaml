format: 1
name: Auriok Champion
mana_cost: "{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "1"
toughness: "1"
keywords: [Protection]
text: |-
  Protection from black and from red
  Whenever another creature enters, you may gain 1 life.
