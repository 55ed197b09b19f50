format: 1
name: Serra Ascendant
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Monk]
power: "1"
toughness: "1"
keywords: [Lifelink]
text: |-
  Lifelink
  As long as you have 30 or more life, this creature gets +5/+5 and has flying.
