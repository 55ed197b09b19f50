format: 1
name: Growing Rites of Itlimoc
mana_cost: "{2}{G}"
colors: [green]
supertypes: [Legendary]
types: [Enchantment]
keywords: [Transform]
text: |-
  When Growing Rites of Itlimoc enters, look at the top four cards of your library. You may reveal a creature card from among them and put it into your hand. Put the rest on the bottom of your library in any order.
  At the beginning of your end step, if you control four or more creatures, transform Growing Rites of Itlimoc.
layout: transform
back:
  name: "Itlimoc, Cradle of the Sun"
  supertypes: [Legendary]
  types: [Land]
  text: |-
    {T}: Add {G}.
    {T}: Add {G} for each creature you control.
