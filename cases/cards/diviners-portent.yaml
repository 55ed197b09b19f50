format: 1
name: Diviner's Portent
mana_cost: "{X}{U}{U}{U}"
colors: [blue]
types: [Instant]
keywords: [Scry]
text: |-
  Roll a d20 and add the number of cards in your hand.
  1—14 | Draw X cards.
  15+ | Scry X, then draw X cards.
