format: 1
name: Huntmaster of the Fells
mana_cost: "{2}{R}{G}"
colors: [red, green]
types: [Creature]
subtypes: [Human, Werewolf]
power: "2"
toughness: "2"
keywords: [Transform]
text: |-
  Whenever this creature enters or transforms into Huntmaster of the Fells, create a 2/2 green Wolf creature token and you gain 2 life.
  At the beginning of each upkeep, if no spells were cast last turn, transform this creature.
layout: transform
back:
  name: Ravager of the Fells
  colors: [red, green]
  types: [Creature]
  subtypes: [Werewolf]
  power: "4"
  toughness: "4"
  keywords: [Trample, Transform]
  text: |-
    Trample
    Whenever this creature transforms into Ravager of the Fells, it deals 2 damage to target opponent or planeswalker and 2 damage to up to one target creature that player or that planeswalker's controller controls.
    At the beginning of each upkeep, if a player cast two or more spells last turn, transform this creature.
