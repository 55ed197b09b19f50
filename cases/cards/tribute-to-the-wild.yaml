format: 1
name: Tribute to the Wild
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  Each opponent sacrifices an artifact or enchantment of their choice.
