format: 1
name: Ranger Class
mana_cost: "{1}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Class]
text: |-
  When this Class enters, create a 2/2 green Wolf creature token.
  {1}{G}: Level 2
  Whenever you attack, put a +1/+1 counter on target attacking creature.
  {3}{G}: Level 3
  You may look at the top card of your library any time.
  You may cast creature spells from the top of your library.
layout: class
