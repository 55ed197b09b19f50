format: 1
name: Hurkyl's Recall
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Return all artifacts target player owns to their hand.
