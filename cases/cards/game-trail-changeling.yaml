format: 1
name: Game-Trail Changeling
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Shapeshifter]
power: "4"
toughness: "4"
keywords: [Changeling, Trample]
text: |-
  Changeling
  Trample
