format: 1
name: Fallowsage
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "2"
toughness: "2"
text: |-
  Whenever this creature becomes tapped, you may draw a card.
