format: 1
name: "Chandra, Fire of Kaladesh"
mana_cost: "{1}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Shaman]
power: "2"
toughness: "2"
keywords: [Transform]
text: |-
  Whenever you cast a red spell, untap Chandra.
  {T}: Chandra deals 1 damage to target player or planeswalker. If Chandra has dealt 3 or more damage this turn, exile her, then return her to the battlefield transformed under her owner's control.
layout: transform
back:
  name: "Chandra, Roaring Flame"
  colors: [red]
  supertypes: [Legendary]
  types: [Planeswalker]
  subtypes: [Chandra]
  loyalty: "4"
  text: |-
    +1: Chandra deals 2 damage to target player or planeswalker.
    -2: Chandra deals 2 damage to target creature.
    -7: Chandra deals 6 damage to each opponent. Each player dealt damage this way gets an emblem with "At the beginning of your upkeep, this emblem deals 3 damage to you."
