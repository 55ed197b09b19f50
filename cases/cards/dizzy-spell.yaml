format: 1
name: Dizzy Spell
mana_cost: "{U}"
colors: [blue]
types: [Instant]
keywords: [Transmute]
text: |-
  Target creature gets -3/-0 until end of turn.
  Transmute {1}{U}{U}
