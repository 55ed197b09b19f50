format: 1
name: Skittering Horror
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Horror]
power: "4"
toughness: "3"
text: |-
  When you cast a creature spell, sacrifice this creature.
