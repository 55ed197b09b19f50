format: 1
name: Deflection
mana_cost: "{3}{U}"
colors: [blue]
types: [Instant]
text: |-
  Change the target of target spell with a single target.
