format: 1
name: Ugin's Labyrinth
types: [Land]
keywords: [Imprint]
text: |-
  Imprint — When this land enters, you may exile a colorless card with mana value 7 or greater from your hand.
  {T}: Add {C}. If a card is exiled with this land, add {C}{C} instead.
  {T}: Return the exiled card to its owner's hand.
