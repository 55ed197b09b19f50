format: 1
name: Seeds of Strength
mana_cost: "{G}{W}"
colors: [white, green]
types: [Instant]
text: |-
  Target creature gets +1/+1 until end of turn.
  Target creature gets +1/+1 until end of turn.
  Target creature gets +1/+1 until end of turn.
