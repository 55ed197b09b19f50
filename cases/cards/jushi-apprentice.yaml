format: 1
name: Jushi Apprentice
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "2"
text: |-
  {2}{U}, {T}: Draw a card. If you have nine or more cards in hand, flip this creature.
layout: flip
back:
  name: Tomoya the Revealer
  mana_cost: "{1}{U}"
  colors: [blue]
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Human, Wizard]
  power: "2"
  toughness: "3"
  text: |-
    {3}{U}{U}, {T}: Target player draws X cards, where X is the number of cards in your hand.
