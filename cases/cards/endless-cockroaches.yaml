format: 1
name: Endless Cockroaches
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Insect]
power: "1"
toughness: "1"
text: |-
  When this creature dies, return it to its owner's hand.
