format: 1
name: Phyrexian Infiltrator
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Minion]
power: "2"
toughness: "2"
text: |-
  {2}{U}{U}: Exchange control of this creature and target creature.
