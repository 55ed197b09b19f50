format: 1
name: Ridgetop Raptor
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Dinosaur, Beast]
power: "2"
toughness: "1"
keywords: [Double strike]
text: |-
  Double strike
