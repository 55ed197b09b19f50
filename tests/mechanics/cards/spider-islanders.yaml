format: 1
name: Spider-Islanders
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Spider, Horror, Citizen]
power: "4"
toughness: "3"
keywords: [Mayhem]
text: |-
  Mayhem {1}{R}
