format: 1
name: Tavern Ruffian
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Warrior, Werewolf]
power: "2"
toughness: "5"
keywords: [Daybound]
text: |-
  Daybound
layout: transform
back:
  name: Tavern Smasher
  colors: [red]
  types: [Creature]
  subtypes: [Werewolf]
  power: "6"
  toughness: "5"
  keywords: [Nightbound]
  text: |-
    Nightbound
