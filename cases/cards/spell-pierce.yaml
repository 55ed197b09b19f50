format: 1
name: Spell Pierce
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target noncreature spell unless its controller pays {2}.
