format: 1
name: Woodland Changeling
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Shapeshifter]
power: "2"
toughness: "2"
keywords: [Changeling]
text: |-
  Changeling
