format: 1
name: "Yue, the Moon Spirit"
mana_cost: "{3}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit, Ally]
power: "3"
toughness: "3"
keywords: [Flying, Vigilance, Waterbend]
text: |-
  Flying, vigilance
  Waterbend {5}, {T}: You may cast a noncreature spell from your hand without paying its mana cost.
