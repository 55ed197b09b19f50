format: 1
name: Skewer Slinger
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Dwarf, Knight]
power: "1"
toughness: "3"
keywords: [Reach]
text: |-
  Reach
  Whenever this creature blocks or becomes blocked by a creature, this creature deals 1 damage to that creature.
