format: 1
name: Tangle Angler
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Phyrexian, Horror]
power: "1"
toughness: "5"
keywords: [Infect]
text: |-
  Infect
  {G}: Target creature blocks this creature this turn if able.
