format: 1
name: Screaming Nemesis
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Spirit]
power: "3"
toughness: "3"
keywords: [Haste]
text: |-
  Haste
  Whenever this creature is dealt damage, it deals that much damage to any other target. If a player is dealt damage this way, they can't gain life for the rest of the game.
