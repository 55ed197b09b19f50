format: 1
name: Scar
mana_cost: "{B/R}"
colors: [black, red]
types: [Instant]
text: |-
  Put a -1/-1 counter on target creature.
