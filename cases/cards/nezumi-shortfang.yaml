format: 1
name: Nezumi Shortfang
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Rat, Rogue]
power: "1"
toughness: "1"
text: |-
  {1}{B}, {T}: Target opponent discards a card. Then if that player has no cards in hand, flip this creature.
layout: flip
back:
  name: Stabwhisker the Odious
  mana_cost: "{1}{B}"
  colors: [black]
  supertypes: [Legendary]
  types: [Creature]
  subtypes: [Rat, Shaman]
  power: "3"
  toughness: "3"
  text: |-
    At the beginning of each opponent's upkeep, that player loses 1 life for each card fewer than three in their hand.
