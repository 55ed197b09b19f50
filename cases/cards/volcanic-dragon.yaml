format: 1
name: Volcanic Dragon
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "4"
toughness: "4"
keywords: [Flying, Haste]
text: |-
  Flying, haste
