format: 1
name: Nantuko Husk
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie, Insect]
power: "2"
toughness: "2"
text: |-
  Sacrifice a creature: This creature gets +2/+2 until end of turn.
