format: 1
name: Vampire Hexmage
mana_cost: "{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire, Shaman]
power: "2"
toughness: "1"
keywords: [First strike]
text: |-
  First strike
  Sacrifice this creature: Remove all counters from target permanent.
