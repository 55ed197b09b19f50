format: 1
name: Corrupted Resolve
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell if its controller is poisoned.
