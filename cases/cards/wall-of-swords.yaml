format: 1
name: Wall of Swords
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Wall]
power: "3"
toughness: "5"
keywords: [Defender, Flying]
text: |-
  Defender
  Flying
