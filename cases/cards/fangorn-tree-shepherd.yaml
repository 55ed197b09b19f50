format: 1
name: "Fangorn, Tree Shepherd"
mana_cost: "{4}{G}{G}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Treefolk]
power: "4"
toughness: "10"
text: |-
  Treefolk you control have vigilance.
  Whenever one or more Treefolk you control attack, add twice that much {G}.
  You don't lose unspent green mana as steps and phases end.
