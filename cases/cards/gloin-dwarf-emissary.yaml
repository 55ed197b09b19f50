format: 1
name: "Glóin, Dwarf Emissary"
mana_cost: "{2}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dwarf, Advisor]
power: "3"
toughness: "3"
keywords: [Goad, Treasure]
text: |-
  Whenever you cast a historic spell, create a Treasure token. This ability triggers only once each turn.
  {T}, Sacrifice a Treasure: Goad target creature.
