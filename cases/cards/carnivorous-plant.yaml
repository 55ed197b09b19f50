format: 1
name: Carnivorous Plant
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Plant, Wall]
power: "4"
toughness: "5"
keywords: [Defender]
text: |-
  Defender
