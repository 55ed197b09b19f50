format: 1
name: Structural Collapse
mana_cost: "{5}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Target player sacrifices an artifact and a land of their choice. Structural Collapse deals 2 damage to that player.
