format: 1
name: Ant Queen
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Insect]
power: "5"
toughness: "5"
text: |-
  {1}{G}: Create a 1/1 green Insect creature token.
