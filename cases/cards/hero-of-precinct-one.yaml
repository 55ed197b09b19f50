format: 1
name: Hero of Precinct One
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Warrior]
power: "2"
toughness: "2"
text: |-
  Whenever you cast a multicolored spell, create a 1/1 white Human creature token.
