format: 1
name: Village Ironsmith
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Werewolf]
power: "1"
toughness: "1"
keywords: [First strike, Transform]
text: |-
  First strike
  At the beginning of each upkeep, if no spells were cast last turn, transform this creature.
layout: transform
back:
  name: Ironfang
  colors: [red]
  types: [Creature]
  subtypes: [Werewolf]
  power: "3"
  toughness: "1"
  keywords: [First strike, Transform]
  text: |-
    First strike
    At the beginning of each upkeep, if a player cast two or more spells last turn, transform this creature.
