format: 1
name: Gristle Glutton
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Scout]
power: "1"
toughness: "3"
keywords: [Blight]
text: |-
  {T}, Blight 1: Discard a card. If you do, draw a card.
