format: 1
name: Akki Lavarunner
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "1"
toughness: "1"
keywords: [Haste]
text: |-
  Haste
  Whenever this creature deals damage to an opponent, flip it.
layout: flip
back:
  name: "Tok-Tok, Volcano Born"
  mana_cost: "{3}{R}"
  colors: [red]
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Goblin, Shaman]
  power: "2"
  toughness: "2"
  keywords: [Protection]
  text: |-
    Protection from red
    If a red source would deal damage to a player, it deals that much damage plus 1 to that player instead.
