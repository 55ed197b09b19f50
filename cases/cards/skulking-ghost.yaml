format: 1
name: Skulking Ghost
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Spirit]
power: "2"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  When this creature becomes the target of a spell or ability, sacrifice it.
