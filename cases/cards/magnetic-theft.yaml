format: 1
name: Magnetic Theft
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  Attach target Equipment to target creature.
