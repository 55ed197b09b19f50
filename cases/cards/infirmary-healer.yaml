format: 1
name: Infirmary Healer
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Cat, Cleric]
power: "2"
toughness: "3"
keywords: [Prepared]
text: |-
  This creature enters prepared.
layout: prepare
back:
  name: Stream of Life
  mana_cost: "{X}{G}"
  colors: [green]
  types: [Sorcery]
  text: |-
    Target player gains X life.
