format: 1
name: Benalish Hero
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "1"
keywords: [Banding]
text: |-
  Banding
