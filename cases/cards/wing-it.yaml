format: 1
name: Wing It
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
keywords: [Scry]
text: |-
  Target creature gets +2/+2 until end of turn. Put a flying counter on it. Scry 1.
