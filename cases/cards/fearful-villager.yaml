format: 1
name: Fearful Villager
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Werewolf]
power: "2"
toughness: "3"
keywords: [Daybound, Menace]
text: |-
  Menace
  Daybound
layout: transform
back:
  name: Fearsome Werewolf
  colors: [red]
  types: [Creature]
  subtypes: [Werewolf]
  power: "4"
  toughness: "3"
  keywords: [Menace, Nightbound]
  text: |-
    Menace
    Nightbound
