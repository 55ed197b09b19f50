format: 1
name: Afflicted Deserter
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Werewolf]
power: "3"
toughness: "2"
keywords: [Transform]
text: |-
  At the beginning of each upkeep, if no spells were cast last turn, transform this creature.
layout: transform
back:
  name: Werewolf Ransacker
  colors: [red]
  types: [Creature]
  subtypes: [Werewolf]
  power: "5"
  toughness: "4"
  keywords: [Transform]
  text: |-
    Whenever this creature transforms into Werewolf Ransacker, you may destroy target artifact. If that artifact is put into a graveyard this way, this creature deals 3 damage to that artifact's controller.
    At the beginning of each upkeep, if a player cast two or more spells last turn, transform this creature.
