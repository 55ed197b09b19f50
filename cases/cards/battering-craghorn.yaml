format: 1
name: Battering Craghorn
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Goat, Beast]
power: "3"
toughness: "1"
keywords: [First strike, Morph]
text: |-
  First strike
  Morph {1}{R}{R}
