format: 1
name: "Alrund, God of the Cosmos"
mana_cost: "{3}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [God]
power: "1"
toughness: "1"
text: |-
  Alrund gets +1/+1 for each card in your hand and each foretold card you own in exile.
  At the beginning of your end step, choose a card type, then reveal the top two cards of your library. Put all cards of the chosen type revealed this way into your hand and the rest on the bottom of your library in any order.
layout: modal_dfc
back:
  name: "Hakka, Whispering Raven"
  mana_cost: "{1}{U}"
  colors: [blue]
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Bird]
  power: "2"
  toughness: "3"
  keywords: [Flying, Scry]
  text: |-
    Flying
    Whenever Hakka, Whispering Raven deals combat damage to a player, return it to its owner's hand, then scry 2.
