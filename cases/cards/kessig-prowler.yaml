format: 1
name: Kessig Prowler
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Werewolf, Horror]
power: "2"
toughness: "1"
keywords: [Transform]
text: |-
  {4}{G}: Transform this creature.
layout: transform
back:
  name: Sinuous Predator
  types: [Creature]
  subtypes: [Eldrazi, Werewolf]
  power: "4"
  toughness: "4"
  text: |-
    This creature can't be blocked by more than one creature.
