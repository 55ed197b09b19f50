format: 1
name: Barkhide Mauler
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "4"
toughness: "4"
keywords: [Cycling]
text: |-
  Cycling {2}
