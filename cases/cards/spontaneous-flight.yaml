format: 1
name: Spontaneous Flight
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
text: |-
  Target creature gets +2/+2 until end of turn. Put a flying counter on it.
