format: 1
name: Flame Slash
mana_cost: "{R}"
colors: [red]
types: [Sorcery]
text: |-
  Flame Slash deals 4 damage to target creature.
