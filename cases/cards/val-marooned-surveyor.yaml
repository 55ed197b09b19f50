format: 1
name: "Val, Marooned Surveyor"
mana_cost: "{2}{R}{G/W}"
colors: [white, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Scout]
power: "3"
toughness: "3"
keywords: [Investigate, Seek, Vigilance]
text: |-
  Vigilance
  Whenever you discover, investigate, scry, surveil, or seek one or more cards, Val deals 2 damage to each opponent and you gain 2 life.
