format: 1
name: Spikeshot Goblin
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Shaman]
power: "1"
toughness: "2"
text: |-
  {R}, {T}: This creature deals damage equal to its power to any target.
