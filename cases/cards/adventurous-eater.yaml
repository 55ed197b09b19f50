format: 1
name: Adventurous Eater
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Warlock]
power: "3"
toughness: "2"
keywords: [Prepared]
text: |-
  This creature enters prepared.
layout: prepare
back:
  name: Have a Bite
  mana_cost: "{B}"
  colors: [black]
  types: [Sorcery]
  text: |-
    Put a +1/+1 counter on target creature. You gain 1 life.
