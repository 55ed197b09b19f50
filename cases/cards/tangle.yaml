format: 1
name: Tangle
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  Prevent all combat damage that would be dealt this turn.
  Each attacking creature doesn't untap during its controller's next untap step.
