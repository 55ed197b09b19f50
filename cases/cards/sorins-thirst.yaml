format: 1
name: Sorin's Thirst
mana_cost: "{B}{B}"
colors: [black]
types: [Instant]
text: |-
  Sorin's Thirst deals 2 damage to target creature and you gain 2 life.
