format: 1
name: Bird Admirer
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Archer, Werewolf]
power: "1"
toughness: "4"
keywords: [Daybound, Reach]
text: |-
  Reach
  Daybound
layout: transform
back:
  name: Wing Shredder
  colors: [green]
  types: [Creature]
  subtypes: [Werewolf]
  power: "3"
  toughness: "5"
  keywords: [Nightbound, Reach]
  text: |-
    Reach
    Nightbound
