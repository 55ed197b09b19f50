format: 1
name: Mental Misstep
mana_cost: "{U/P}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell with mana value 1.
