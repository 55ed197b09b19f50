format: 1
name: Flametongue Kavu
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Kavu]
power: "4"
toughness: "2"
text: |-
  When this creature enters, it deals 4 damage to target creature.
