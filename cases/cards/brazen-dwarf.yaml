format: 1
name: Brazen Dwarf
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Dwarf, Shaman]
power: "1"
toughness: "3"
text: |-
  Whenever you roll one or more dice, this creature deals 1 damage to each opponent.
