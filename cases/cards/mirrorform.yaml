format: 1
name: Mirrorform
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  Each nonland permanent you control becomes a copy of target non-Aura permanent.
