format: 1
name: Patron of the Kitsune
mana_cost: "{4}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit]
power: "5"
toughness: "6"
keywords: [Offering]
text: |-
  Fox offering
  Whenever a creature attacks, you may gain 1 life.
