format: 1
name: Frost Giant
mana_cost: "{3}{R}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Giant]
power: "4"
toughness: "4"
keywords: [Rampage]
text: |-
  Rampage 2
