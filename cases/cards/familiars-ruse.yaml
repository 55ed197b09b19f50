format: 1
name: Familiar's Ruse
mana_cost: "{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  As an additional cost to cast this spell, return a creature you control to its owner's hand.
  Counter target spell.
