format: 1
name: Alms Collector
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Cat, Cleric]
power: "3"
toughness: "4"
keywords: [Flash]
text: |-
  Flash
  If an opponent would draw two or more cards, instead you and that player each draw a card.
