format: 1
name: Deathlace
mana_cost: "{B}"
colors: [black]
types: [Instant]
text: |-
  Target spell or permanent becomes black.
