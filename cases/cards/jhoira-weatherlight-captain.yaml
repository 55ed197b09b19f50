format: 1
name: "Jhoira, Weatherlight Captain"
mana_cost: "{2}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Artificer]
power: "3"
toughness: "3"
text: |-
  Whenever you cast a historic spell, draw a card.
