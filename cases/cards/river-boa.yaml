format: 1
name: River Boa
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Snake]
power: "2"
toughness: "1"
keywords: [Islandwalk, Landwalk]
text: |-
  Islandwalk
  {G}: Regenerate this creature.
