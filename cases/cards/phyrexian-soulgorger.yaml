format: 1
name: Phyrexian Soulgorger
mana_cost: "{3}"
supertypes: [Snow]
types: [Artifact, Creature]
subtypes: [Phyrexian, Construct]
power: "8"
toughness: "8"
keywords: [Cumulative upkeep]
text: |-
  Cumulative upkeep—Sacrifice a creature.
