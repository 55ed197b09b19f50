format: 1
name: Empty the Warrens
mana_cost: "{3}{R}"
colors: [red]
types: [Sorcery]
keywords: [Storm]
text: |-
  Create two 1/1 red Goblin creature tokens.
  Storm
