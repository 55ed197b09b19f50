format: 1
name: "Kozilek, Butcher of Truth"
mana_cost: "{10}"
supertypes: [Legendary]
types: [Creature]
subtypes: [Eldrazi]
power: "12"
toughness: "12"
keywords: [Annihilator]
text: |-
  When you cast this spell, draw four cards.
  Annihilator 4
  When Kozilek is put into a graveyard from anywhere, its owner shuffles their graveyard into their library.
