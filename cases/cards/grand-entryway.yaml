format: 1
name: Grand Entryway
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Room]
text: |-
  When you unlock this door, create a 1/1 white Glimmer enchantment creature token.
layout: split
back:
  name: Elegant Rotunda
  mana_cost: "{2}{W}"
  colors: [white]
  types: [Enchantment]
  subtypes: [Room]
  text: |-
    When you unlock this door, put a +1/+1 counter on each of up to two target creatures.
