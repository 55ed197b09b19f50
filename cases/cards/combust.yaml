format: 1
name: Combust
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  This spell can't be countered.
  Combust deals 5 damage to target white or blue creature. The damage can't be prevented.
