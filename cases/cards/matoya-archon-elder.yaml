format: 1
name: "Matoya, Archon Elder"
mana_cost: "{2}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Warlock]
power: "1"
toughness: "4"
text: |-
  Whenever you scry or surveil, draw a card.
