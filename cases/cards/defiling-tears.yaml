format: 1
name: Defiling Tears
mana_cost: "{2}{B}"
colors: [black]
types: [Instant]
text: |-
  Until end of turn, target creature becomes black, gets +1/-1, and gains "{B}: Regenerate this creature."
