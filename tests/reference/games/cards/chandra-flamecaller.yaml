format: 1
name: "Chandra, Flamecaller"
mana_cost: "{4}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Chandra]
loyalty: "4"
text: |-
  +1: Create two 3/1 red Elemental creature tokens with haste. Exile them at the beginning of the next end step.
  0: Discard all the cards in your hand, then draw that many cards plus one.
  -X: Chandra deals X damage to each creature.
