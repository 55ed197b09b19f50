format: 1
name: Poultrygeist
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Bird, Spirit]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  Whenever a creature dies, you may roll a six-sided die. If you roll a 1, sacrifice this creature. Otherwise, put a +1/+1 counter on this creature.
