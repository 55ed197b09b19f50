format: 1
name: Unwind
mana_cost: "{2}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target noncreature spell. Untap up to three lands.
