format: 1
name: Burst Lightning
mana_cost: "{R}"
colors: [red]
types: [Instant]
keywords: [Kicker]
text: |-
  Kicker {4}
  Burst Lightning deals 2 damage to any target. If this spell was kicked, it deals 4 damage instead.
