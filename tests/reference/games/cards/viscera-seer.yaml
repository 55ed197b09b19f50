format: 1
name: Viscera Seer
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire, Wizard]
power: "1"
toughness: "1"
keywords: [Scry]
text: |-
  Sacrifice a creature: Scry 1.
