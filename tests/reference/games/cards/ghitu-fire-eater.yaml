format: 1
name: Ghitu Fire-Eater
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Nomad]
power: "2"
toughness: "2"
text: |-
  {T}, Sacrifice this creature: It deals damage equal to its power to any target.
