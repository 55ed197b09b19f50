format: 1
name: Wizard Class
mana_cost: "{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Class]
text: |-
  You have no maximum hand size.
  {2}{U}: Level 2
  When this Class becomes level 2, draw two cards.
  {4}{U}: Level 3
  Whenever you draw a card, put a +1/+1 counter on target creature you control.
layout: class
