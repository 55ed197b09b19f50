format: 1
name: Flame Rift
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Flame Rift deals 4 damage to each player.
