format: 1
name: Hellspur Brute
mana_cost: "{4}{R}"
colors: [red]
types: [Creature]
subtypes: [Minotaur, Mercenary]
power: "5"
toughness: "4"
keywords: [Affinity, Trample]
text: |-
  Affinity for outlaws
  Trample
