format: 1
name: Blooming Blast
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
keywords: [Gift, Treasure]
text: |-
  Gift a Treasure
  Blooming Blast deals 2 damage to target creature. If the gift was promised, Blooming Blast also deals 3 damage to that creature's controller.
