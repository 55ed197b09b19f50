format: 1
name: Volcanic Fallout
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Instant]
text: |-
  This spell can't be countered.
  Volcanic Fallout deals 2 damage to each creature and each player.
