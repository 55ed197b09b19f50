format: 1
name: "Ashiok, Nightmare Weaver"
mana_cost: "{1}{U}{B}"
colors: [blue, black]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Ashiok]
loyalty: "3"
text: |-
  +2: Exile the top three cards of target opponent's library.
  -X: Put a creature card with mana value X exiled with Ashiok onto the battlefield under your control. That creature is a Nightmare in addition to its other types.
  -10: Exile all cards from all opponents' hands and graveyards.
