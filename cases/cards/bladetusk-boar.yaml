format: 1
name: Bladetusk Boar
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Boar]
power: "3"
toughness: "2"
keywords: [Intimidate]
text: |-
  Intimidate
