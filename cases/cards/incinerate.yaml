format: 1
name: Incinerate
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Incinerate deals 3 damage to any target. A creature dealt damage this way can't be regenerated this turn.
