format: 1
name: Akrasan Squire
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "1"
keywords: [Exalted]
text: |-
  Exalted
