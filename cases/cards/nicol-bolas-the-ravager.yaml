format: 1
name: "Nicol Bolas, the Ravager"
mana_cost: "{1}{U}{B}{R}"
colors: [blue, black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elder, Dragon]
power: "4"
toughness: "4"
keywords: [Flying, Transform]
text: |-
  Flying
  When Nicol Bolas enters, each opponent discards a card.
  {4}{U}{B}{R}: Exile Nicol Bolas, then return him to the battlefield transformed under his owner's control. Activate only as a sorcery.
layout: transform
back:
  name: "Nicol Bolas, the Arisen"
  colors: [blue, black, red]
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Bolas]
  loyalty: "7"
  text: |-
    +2: Draw two cards.
    -3: Nicol Bolas deals 10 damage to target creature or planeswalker.
    -4: Put target creature or planeswalker card from a graveyard onto the battlefield under your control.
    -12: Exile all but the bottom card of target player's library.
