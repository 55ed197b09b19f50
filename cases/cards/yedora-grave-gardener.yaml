format: 1
name: "Yedora, Grave Gardener"
mana_cost: "{4}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Treefolk, Druid]
power: "5"
toughness: "5"
text: |-
  Whenever another nontoken creature you control dies, you may return it to the battlefield face down under its owner's control. It's a Forest land.
