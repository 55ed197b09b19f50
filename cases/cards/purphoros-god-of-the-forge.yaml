format: 1
name: "Purphoros, God of the Forge"
mana_cost: "{3}{R}"
colors: [red]
supertypes: [Legendary]
types: [Enchantment, Creature]
subtypes: [God]
power: "6"
toughness: "5"
keywords: [Indestructible]
text: |-
  Indestructible
  As long as your devotion to red is less than five, Purphoros isn't a creature.
  Whenever another creature you control enters, Purphoros deals 2 damage to each opponent.
  {2}{R}: Creatures you control get +1/+0 until end of turn.
