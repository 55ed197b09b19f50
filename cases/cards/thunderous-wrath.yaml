format: 1
name: Thunderous Wrath
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Instant]
keywords: [Miracle]
text: |-
  Thunderous Wrath deals 5 damage to any target.
  Miracle {R}
