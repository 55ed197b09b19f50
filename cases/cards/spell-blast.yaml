format: 1
name: Spell Blast
mana_cost: "{X}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell with mana value X.
