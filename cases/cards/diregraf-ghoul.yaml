format: 1
name: Diregraf Ghoul
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "2"
text: |-
  This creature enters tapped.
