format: 1
name: Bake into a Pie
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Instant]
keywords: [Food]
text: |-
  Destroy target creature. Create a Food token.
