format: 1
name: "Doran, the Siege Tower"
mana_cost: "{W}{B}{G}"
colors: [white, black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Treefolk, Shaman]
power: "0"
toughness: "5"
text: |-
  Each creature assigns combat damage equal to its toughness rather than its power.
