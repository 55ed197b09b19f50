format: 1
name: Melira's Keepers
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Warrior]
power: "4"
toughness: "4"
text: |-
  This creature can't have counters put on it.
