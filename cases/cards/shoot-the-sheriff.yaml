format: 1
name: Shoot the Sheriff
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  Destroy target non-outlaw creature.
