format: 1
name: "Teferi, Master of Time"
mana_cost: "{2}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Teferi]
loyalty: "3"
text: |-
  You may activate loyalty abilities of Teferi on any player's turn any time you could cast an instant.
  +1: Draw a card, then discard a card.
  -3: Target creature you don't control phases out.
  -10: Take two extra turns after this one.
