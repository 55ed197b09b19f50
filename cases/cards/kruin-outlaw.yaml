format: 1
name: Kruin Outlaw
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Rogue, Werewolf]
power: "2"
toughness: "2"
keywords: [First strike, Transform]
text: |-
  First strike
  At the beginning of each upkeep, if no spells were cast last turn, transform this creature.
layout: transform
back:
  name: Terror of Kruin Pass
  colors: [red]
  types: [Creature]
  subtypes: [Werewolf]
  power: "3"
  toughness: "3"
  keywords: [Double strike, Transform]
  text: |-
    Double strike
    Werewolves you control have menace.
    At the beginning of each upkeep, if a player cast two or more spells last turn, transform this creature.
