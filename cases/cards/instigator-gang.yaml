format: 1
name: Instigator Gang
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Werewolf]
power: "2"
toughness: "3"
keywords: [Transform]
text: |-
  Attacking creatures you control get +1/+0.
  At the beginning of each upkeep, if no spells were cast last turn, transform this creature.
layout: transform
back:
  name: Wildblood Pack
  colors: [red]
  types: [Creature]
  subtypes: [Werewolf]
  power: "5"
  toughness: "5"
  keywords: [Trample, Transform]
  text: |-
    Trample
    Attacking creatures you control get +3/+0.
    At the beginning of each upkeep, if a player cast two or more spells last turn, transform this creature.
