format: 1
name: Phantasmal Bear
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Bear, Illusion]
power: "2"
toughness: "2"
text: |-
  When this creature becomes the target of a spell or ability, sacrifice it.
