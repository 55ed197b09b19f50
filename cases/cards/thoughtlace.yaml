format: 1
name: Thoughtlace
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Target spell or permanent becomes blue.
