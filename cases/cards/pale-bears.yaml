format: 1
name: Pale Bears
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Bear]
power: "2"
toughness: "2"
keywords: [Islandwalk, Landwalk]
text: |-
  Islandwalk
