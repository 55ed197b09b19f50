format: 1
name: Fireblast
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Instant]
text: |-
  You may sacrifice two Mountains rather than pay this spell's mana cost.
  Fireblast deals 4 damage to any target.
