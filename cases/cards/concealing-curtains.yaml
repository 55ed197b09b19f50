format: 1
name: Concealing Curtains
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Wall]
power: "0"
toughness: "4"
keywords: [Defender, Transform]
text: |-
  Defender
  {2}{B}: Transform this creature. Activate only as a sorcery.
layout: transform
back:
  name: Revealing Eye
  colors: [black]
  types: [Creature]
  subtypes: [Eye, Horror]
  power: "3"
  toughness: "4"
  keywords: [Menace, Transform]
  text: |-
    Menace
    When this creature transforms into Revealing Eye, target opponent reveals their hand. You may choose a nonland card from it. If you do, that player discards that card, then draws a card.
