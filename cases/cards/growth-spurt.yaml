format: 1
name: Growth Spurt
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  Roll a six-sided die. Target creature gets +X/+X until end of turn, where X is the result.
