format: 1
name: Thunder-Thrash Elder
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Lizard, Warrior]
power: "1"
toughness: "1"
keywords: [Devour]
text: |-
  Devour 3
