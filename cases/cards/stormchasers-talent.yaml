format: 1
name: Stormchaser's Talent
mana_cost: "{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Class]
text: |-
  When this Class enters, create a 1/1 blue and red Otter creature token with prowess.
  {3}{U}: Level 2
  When this Class becomes level 2, return target instant or sorcery card from your graveyard to your hand.
  {5}{U}: Level 3
  Whenever you cast an instant or sorcery spell, create a 1/1 blue and red Otter creature token with prowess.
layout: class
