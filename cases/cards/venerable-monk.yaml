format: 1
name: Venerable Monk
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Monk, Cleric]
power: "2"
toughness: "2"
text: |-
  When this creature enters, you gain 2 life.
