format: 1
name: Valeron Wardens
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Monk]
power: "1"
toughness: "3"
keywords: [Renown]
text: |-
  Renown 2
  Whenever a creature you control becomes renowned, draw a card.
