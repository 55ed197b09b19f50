format: 1
name: Skinrender
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Zombie]
power: "3"
toughness: "3"
text: |-
  When this creature enters, put three -1/-1 counters on target creature.
