format: 1
name: Molten Collapse
mana_cost: "{B}{R}"
colors: [black, red]
types: [Sorcery]
text: |-
  Choose one. If you descended this turn, you may choose both instead.
  • Destroy target creature or planeswalker.
  • Destroy target noncreature, nonland permanent with mana value 1 or less.
