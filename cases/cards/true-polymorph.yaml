format: 1
name: True Polymorph
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  Target artifact or creature becomes a copy of another target artifact or creature.
