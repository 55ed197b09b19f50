format: 1
name: Force Spike
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell unless its controller pays {1}.
