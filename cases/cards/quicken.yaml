format: 1
name: Quicken
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  The next sorcery spell you cast this turn can be cast as though it had flash.
  Draw a card.
