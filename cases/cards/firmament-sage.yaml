format: 1
name: Firmament Sage
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "3"
text: |-
  If it's neither day nor night, it becomes day as this creature enters.
  Whenever day becomes night or night becomes day, draw a card.
