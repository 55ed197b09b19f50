format: 1
name: Flame Jab
mana_cost: "{R}"
colors: [red]
types: [Sorcery]
keywords: [Retrace]
text: |-
  Flame Jab deals 1 damage to any target.
  Retrace
