format: 1
name: Repay in Kind
mana_cost: "{5}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Each player's life total becomes the lowest life total among all players.
