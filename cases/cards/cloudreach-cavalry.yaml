format: 1
name: Cloudreach Cavalry
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "1"
text: |-
  As long as you control a Bird, this creature gets +2/+2 and has flying.
