format: 1
name: Tithe Drinker
mana_cost: "{W}{B}"
colors: [white, black]
types: [Creature]
subtypes: [Vampire]
power: "2"
toughness: "1"
keywords: [Extort, Lifelink]
text: |-
  Lifelink
  Extort
