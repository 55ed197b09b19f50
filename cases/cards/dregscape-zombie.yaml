format: 1
name: Dregscape Zombie
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "1"
keywords: [Unearth]
text: |-
  Unearth {B}
