format: 1
name: Severed Legion
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "2"
keywords: [Fear]
text: |-
  Fear
