format: 1
name: Graven Lore
mana_cost: "{3}{U}{U}"
colors: [blue]
supertypes: [Snow]
types: [Instant]
keywords: [Scry]
text: |-
  Scry X, where X is the amount of {S} spent to cast this spell, then draw three cards.
