format: 1
name: Merfolk Raiders
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Soldier]
power: "2"
toughness: "3"
keywords: [Islandwalk, Landwalk, Phasing]
text: |-
  Islandwalk
  Phasing
