format: 1
name: Vitalize
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Untap all creatures you control.
