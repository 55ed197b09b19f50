format: 1
name: "Aclazotz, Deepest Betrayal"
mana_cost: "{3}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Bat, God]
power: "4"
toughness: "4"
keywords: [Flying, Lifelink, Transform]
text: |-
  Flying, lifelink
  Whenever Aclazotz attacks, each opponent discards a card. For each opponent who can't, you draw a card.
  Whenever an opponent discards a land card, create a 1/1 black Bat creature token with flying.
  When Aclazotz dies, return it to the battlefield tapped and transformed under its owner's control.
layout: transform
back:
  name: Temple of the Dead
  types: [Land]
  keywords: [Transform]
  text: |-
    {T}: Add {B}.
    {2}{B}, {T}: Transform this land. Activate only if a player has one or fewer cards in hand and only as a sorcery.
