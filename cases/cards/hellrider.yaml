format: 1
name: Hellrider
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Devil]
power: "3"
toughness: "3"
keywords: [Haste]
text: |-
  Haste
  Whenever a creature you control attacks, this creature deals 1 damage to the player or planeswalker it's attacking.
