format: 1
name: Gore-House Chainwalker
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Warrior]
power: "2"
toughness: "1"
keywords: [Unleash]
text: |-
  Unleash
