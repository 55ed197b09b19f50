format: 1
name: Sundering Growth
mana_cost: "{G/W}{G/W}"
colors: [white, green]
types: [Instant]
keywords: [Populate]
text: |-
  Destroy target artifact or enchantment, then populate.
