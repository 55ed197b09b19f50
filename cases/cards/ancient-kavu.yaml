format: 1
name: Ancient Kavu
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Kavu]
power: "3"
toughness: "3"
text: |-
  {2}: This creature becomes colorless until end of turn.
