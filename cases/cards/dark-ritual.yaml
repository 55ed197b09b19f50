format: 1
name: Dark Ritual
mana_cost: "{B}"
colors: [black]
types: [Instant]
text: |-
  Add {B}{B}{B}.
