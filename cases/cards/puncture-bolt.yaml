format: 1
name: Puncture Bolt
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Puncture Bolt deals 1 damage to target creature. Put a -1/-1 counter on that creature.
