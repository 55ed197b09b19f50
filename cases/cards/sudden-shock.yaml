format: 1
name: Sudden Shock
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
keywords: [Split second]
text: |-
  Split second
  Sudden Shock deals 2 damage to any target.
