format: 1
name: Essence Scatter
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target creature spell.
