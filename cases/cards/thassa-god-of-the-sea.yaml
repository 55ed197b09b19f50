format: 1
name: "Thassa, God of the Sea"
mana_cost: "{2}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Enchantment, Creature]
subtypes: [God]
power: "5"
toughness: "5"
keywords: [Indestructible, Scry]
text: |-
  Indestructible
  As long as your devotion to blue is less than five, Thassa isn't a creature.
  At the beginning of your upkeep, scry 1.
  {1}{U}: Target creature you control can't be blocked this turn.
