format: 1
name: Doom Blade
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  Destroy target nonblack creature.
