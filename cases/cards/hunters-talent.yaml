format: 1
name: Hunter's Talent
mana_cost: "{1}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Class]
text: |-
  When this Class enters, target creature you control deals damage equal to its power to target creature you don't control.
  {1}{G}: Level 2
  Whenever you attack, target attacking creature gets +1/+0 and gains trample until end of turn.
  {3}{G}: Level 3
  At the beginning of your end step, if you control a creature with power 4 or greater, draw a card.
layout: class
