format: 1
name: Timber Wolves
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Wolf]
power: "1"
toughness: "1"
keywords: [Banding]
text: |-
  Banding
