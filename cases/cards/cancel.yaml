format: 1
name: Cancel
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell.
