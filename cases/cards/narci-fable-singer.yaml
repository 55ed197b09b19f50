format: 1
name: "Narci, Fable Singer"
mana_cost: "{1}{W}{B}{G}"
colors: [white, black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Bard]
power: "3"
toughness: "3"
keywords: [Lifelink]
text: |-
  Lifelink
  Whenever you sacrifice an enchantment, draw a card.
  Whenever the final chapter ability of a Saga you control resolves, each opponent loses X life and you gain X life, where X is that Saga's mana value.
