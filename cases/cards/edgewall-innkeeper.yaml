format: 1
name: Edgewall Innkeeper
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Peasant]
power: "1"
toughness: "1"
text: |-
  Whenever you cast a creature spell that has an Adventure, draw a card.
