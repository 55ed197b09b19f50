format: 1
name: Doomed Dissenter
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Human]
power: "1"
toughness: "1"
text: |-
  When this creature dies, create a 2/2 black Zombie creature token.
