format: 1
name: Phantasmal Dragon
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Dragon, Illusion]
power: "5"
toughness: "5"
keywords: [Flying]
text: |-
  Flying
  When this creature becomes the target of a spell or ability, sacrifice it.
