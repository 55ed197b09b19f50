format: 1
name: "It'll Quench Ya!"
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
subtypes: [Lesson]
text: |-
  Counter target spell unless its controller pays {2}.
