format: 1
name: Grapeshot
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
keywords: [Storm]
text: |-
  Grapeshot deals 1 damage to any target.
  Storm
