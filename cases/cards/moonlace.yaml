format: 1
name: Moonlace
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Target spell or permanent becomes colorless.
