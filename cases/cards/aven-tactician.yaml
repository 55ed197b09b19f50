format: 1
name: Aven Tactician
mana_cost: "{4}{W}"
colors: [white]
types: [Creature]
subtypes: [Bird, Soldier]
power: "2"
toughness: "3"
keywords: [Bolster, Flying]
text: |-
  Flying
  When this creature enters, bolster 1.
