format: 1
name: Mardu Scout
mana_cost: "{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Scout]
power: "3"
toughness: "1"
keywords: [Dash]
text: |-
  Dash {1}{R}
