format: 1
name: Intervene
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell that targets a creature.
