format: 1
name: Fire and Brimstone
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Instant]
text: |-
  Fire and Brimstone deals 4 damage to target player who attacked this turn and 4 damage to you.
