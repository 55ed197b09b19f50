format: 1
name: Brutal Cathar
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier, Werewolf]
power: "2"
toughness: "2"
keywords: [Daybound]
text: |-
  Whenever this creature enters or transforms into Brutal Cathar, exile target creature an opponent controls until this creature leaves the battlefield.
  Daybound
layout: transform
back:
  name: Moonrage Brute
  colors: [red]
  types: [Creature]
  subtypes: [Werewolf]
  power: "3"
  toughness: "3"
  keywords: [First strike, Nightbound, Ward]
  text: |-
    First strike
    Ward—Pay 3 life.
    Nightbound
