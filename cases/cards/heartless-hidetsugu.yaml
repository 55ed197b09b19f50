format: 1
name: Heartless Hidetsugu
mana_cost: "{3}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Ogre, Shaman]
power: "4"
toughness: "3"
text: |-
  {T}: Heartless Hidetsugu deals damage to each player equal to half that player's life total, rounded down.
