format: 1
name: Disowned Ancestor
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Spirit, Warrior]
power: "0"
toughness: "4"
keywords: [Outlast]
text: |-
  Outlast {1}{B}
