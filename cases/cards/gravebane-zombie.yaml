format: 1
name: Gravebane Zombie
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "3"
toughness: "2"
text: |-
  If this creature would die, put it on top of its owner's library instead.
