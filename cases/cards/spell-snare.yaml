format: 1
name: Spell Snare
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell with mana value 2.
