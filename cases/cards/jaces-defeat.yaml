format: 1
name: Jace's Defeat
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Scry]
text: |-
  Counter target blue spell. If it was a Jace planeswalker spell, scry 2.
