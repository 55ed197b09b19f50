format: 1
name: Searing Touch
mana_cost: "{R}"
colors: [red]
types: [Instant]
keywords: [Buyback]
text: |-
  Buyback {4}
  Searing Touch deals 1 damage to any target.
