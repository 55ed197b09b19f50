format: 1
name: Diminish
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Target creature has base power and toughness 1/1 until end of turn.
