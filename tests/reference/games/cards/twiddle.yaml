format: 1
name: Twiddle
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  You may tap or untap target artifact, creature, or land.
