format: 1
name: Akki Rockspeaker
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Shaman]
power: "1"
toughness: "1"
text: |-
  When this creature enters, add {R}.
