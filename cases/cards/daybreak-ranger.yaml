format: 1
name: Daybreak Ranger
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Archer, Ranger, Werewolf]
power: "2"
toughness: "2"
keywords: [Transform]
text: |-
  {T}: This creature deals 2 damage to target creature with flying.
  At the beginning of each upkeep, if no spells were cast last turn, transform this creature.
layout: transform
back:
  name: Nightfall Predator
  colors: [green]
  types: [Creature]
  subtypes: [Werewolf]
  power: "4"
  toughness: "4"
  keywords: [Fight, Transform]
  text: |-
    {R}, {T}: This creature fights target creature.
    At the beginning of each upkeep, if a player cast two or more spells last turn, transform this creature.
