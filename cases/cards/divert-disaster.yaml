format: 1
name: Divert Disaster
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell unless its controller pays {2}. If they do, you create a Lander token.
