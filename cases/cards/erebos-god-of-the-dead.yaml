format: 1
name: "Erebos, God of the Dead"
mana_cost: "{3}{B}"
colors: [black]
supertypes: [Legendary]
types: [Enchantment, Creature]
subtypes: [God]
power: "5"
toughness: "7"
keywords: [Indestructible]
text: |-
  Indestructible
  As long as your devotion to black is less than five, Erebos isn't a creature.
  Your opponents can't gain life.
  {1}{B}, Pay 2 life: Draw a card.
