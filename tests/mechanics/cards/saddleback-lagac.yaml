format: 1
name: Saddleback Lagac
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Lizard]
power: "3"
toughness: "1"
keywords: [Support]
text: |-
  When this creature enters, support 2.
