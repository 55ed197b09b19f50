format: 1
name: Shrill Howler
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Werewolf, Horror]
power: "3"
toughness: "1"
keywords: [Transform]
text: |-
  Creatures with power less than this creature's power can't block it.
  {5}{G}: Transform this creature.
layout: transform
back:
  name: Howling Chorus
  types: [Creature]
  subtypes: [Eldrazi, Werewolf]
  power: "3"
  toughness: "5"
  text: |-
    Creatures with power less than this creature's power can't block it.
    Whenever this creature deals combat damage to a player, create a 3/2 colorless Eldrazi Horror creature token.
