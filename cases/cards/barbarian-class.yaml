format: 1
name: Barbarian Class
mana_cost: "{R}"
colors: [red]
types: [Enchantment]
subtypes: [Class]
text: |-
  If you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll.
  {1}{R}: Level 2
  Whenever you roll one or more dice, target creature you control gets +2/+0 and gains menace until end of turn.
  {2}{R}: Level 3
  Creatures you control have haste.
layout: class
