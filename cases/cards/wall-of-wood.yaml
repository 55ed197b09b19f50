format: 1
name: Wall of Wood
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Wall]
power: "0"
toughness: "3"
keywords: [Defender]
text: |-
  Defender
