format: 1
name: Deceive the Messenger
mana_cost: "{U}"
colors: [blue]
types: [Instant]
keywords: [Amass]
text: |-
  Target creature gets -3/-0 until end of turn.
  Amass Orcs 1.
