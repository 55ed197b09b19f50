format: 1
name: Glassworks
mana_cost: "{2}{R}"
colors: [red]
types: [Enchantment]
subtypes: [Room]
text: |-
  When you unlock this door, this Room deals 4 damage to target creature an opponent controls.
layout: split
back:
  name: Shattered Yard
  mana_cost: "{4}{R}"
  colors: [red]
  types: [Enchantment]
  subtypes: [Room]
  text: |-
    At the beginning of your end step, this Room deals 1 damage to each opponent.
