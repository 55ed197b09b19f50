format: 1
name: Dunland Crebain
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Bird, Horror]
power: "1"
toughness: "1"
keywords: [Amass, Flying]
text: |-
  Flying
  When this creature enters, amass Orcs 2.
