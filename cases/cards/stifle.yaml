format: 1
name: Stifle
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target activated or triggered ability.
