format: 1
name: Changeling Hero
mana_cost: "{4}{W}"
colors: [white]
types: [Creature]
subtypes: [Shapeshifter]
power: "4"
toughness: "4"
keywords: [Champion, Changeling, Lifelink]
text: |-
  Changeling
  Champion a creature
  Lifelink
