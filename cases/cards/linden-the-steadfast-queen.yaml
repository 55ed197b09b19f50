format: 1
name: "Linden, the Steadfast Queen"
mana_cost: "{W}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Noble]
power: "3"
toughness: "3"
keywords: [Vigilance]
text: |-
  Vigilance
  Whenever a white creature you control attacks, you gain 1 life.
