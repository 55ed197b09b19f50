format: 1
name: Cursed Courtier
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Noble]
power: "3"
toughness: "3"
keywords: [Lifelink, Role token]
text: |-
  Lifelink
  When this creature enters, create a Cursed Role token attached to it.
