format: 1
name: "Jace, the Perfected Mind"
mana_cost: "{2}{U}{U/P}"
colors: [blue]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Jace]
loyalty: "5"
keywords: [Compleated, Mill]
text: |-
  Compleated
  +1: Until your next turn, up to one target creature gets -3/-0.
  -2: Target player mills three cards. Then if a graveyard has twenty or more cards in it, you draw three cards. Otherwise, you draw a card.
  -X: Target player mills three times X cards.
