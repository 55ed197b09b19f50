format: 1
name: "Liliana, Dreadhorde General"
mana_cost: "{4}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Liliana]
loyalty: "6"
text: |-
  Whenever a creature you control dies, draw a card.
  +1: Create a 2/2 black Zombie creature token.
  -4: Each player sacrifices two creatures of their choice.
  -9: Each opponent chooses a permanent they control of each permanent type and sacrifices the rest.
