format: 1
name: Rorix Bladewing
mana_cost: "{3}{R}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dragon]
power: "6"
toughness: "5"
keywords: [Flying, Haste]
text: |-
  Flying, haste
