format: 1
name: Embereth Veteran
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Knight]
power: "2"
toughness: "1"
keywords: [Role token]
text: |-
  {1}, Sacrifice this creature: Create a Young Hero Role token attached to another target creature.
