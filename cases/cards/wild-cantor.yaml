format: 1
name: Wild Cantor
mana_cost: "{R/G}"
colors: [red, green]
types: [Creature]
subtypes: [Human, Druid]
power: "1"
toughness: "1"
text: |-
  Sacrifice this creature: Add one mana of any color.
