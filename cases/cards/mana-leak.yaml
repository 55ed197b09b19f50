format: 1
name: Mana Leak
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell unless its controller pays {3}.
