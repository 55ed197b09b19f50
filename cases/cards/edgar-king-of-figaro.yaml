format: 1
name: "Edgar, King of Figaro"
mana_cost: "{4}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Artificer, Noble]
power: "4"
toughness: "5"
keywords: [Two-Headed Coin]
text: |-
  When Edgar enters, draw a card for each artifact you control.
  Two-Headed Coin — The first time you flip one or more coins each turn, those coins come up heads and you win those flips.
