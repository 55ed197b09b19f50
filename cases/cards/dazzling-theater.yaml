format: 1
name: Dazzling Theater
mana_cost: "{3}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Room]
text: |-
  Creature spells you cast have convoke.
layout: split
back:
  name: Prop Room
  mana_cost: "{2}{W}"
  colors: [white]
  types: [Enchantment]
  subtypes: [Room]
  text: |-
    Untap each creature you control during each other player's untap step.
