format: 1
name: Symbiosis
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  Two target creatures each get +2/+2 until end of turn.
