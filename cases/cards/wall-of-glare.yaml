format: 1
name: Wall of Glare
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Wall]
power: "0"
toughness: "5"
keywords: [Defender]
text: |-
  Defender
  This creature can block any number of creatures.
