format: 1
name: Break Down
mana_cost: "{2}{G}"
colors: [green]
types: [Instant]
text: |-
  Destroy target artifact or enchantment. Create a Junk token.
