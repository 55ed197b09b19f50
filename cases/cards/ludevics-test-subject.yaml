format: 1
name: Ludevic's Test Subject
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Lizard, Egg]
power: "0"
toughness: "3"
keywords: [Defender, Transform]
text: |-
  Defender
  {1}{U}: Put a hatchling counter on this creature. Then if there are five or more hatchling counters on it, remove all of them and transform it.
layout: transform
back:
  name: Ludevic's Abomination
  colors: [blue]
  types: [Creature]
  subtypes: [Lizard, Horror]
  power: "13"
  toughness: "13"
  keywords: [Trample]
  text: |-
    Trample
