format: 1
name: "Ellie, Vengeful Hunter"
mana_cost: "{1}{B}{R}"
colors: [black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Survivor]
power: "3"
toughness: "1"
keywords: [Partner]
text: |-
  Pay 2 life, Sacrifice another creature: Ellie deals 2 damage to target player and gains indestructible until end of turn.
  Partner—Survivors
