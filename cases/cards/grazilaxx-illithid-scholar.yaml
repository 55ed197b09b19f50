format: 1
name: "Grazilaxx, Illithid Scholar"
mana_cost: "{1}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Horror]
power: "3"
toughness: "2"
text: |-
  Whenever a creature you control becomes blocked, you may return it to its owner's hand.
  Whenever one or more creatures you control deal combat damage to a player, draw a card.
