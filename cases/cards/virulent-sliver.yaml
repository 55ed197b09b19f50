format: 1
name: Virulent Sliver
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Sliver]
power: "1"
toughness: "1"
text: |-
  All Sliver creatures have poisonous 1.
