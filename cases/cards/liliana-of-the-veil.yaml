format: 1
name: Liliana of the Veil
mana_cost: "{1}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Liliana]
loyalty: "3"
text: |-
  +1: Each player discards a card.
  -2: Target player sacrifices a creature.
  -6: Separate all permanents target player controls into two piles. That player sacrifices all permanents in the pile of their choice.
