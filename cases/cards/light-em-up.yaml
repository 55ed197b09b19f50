format: 1
name: Light 'Em Up
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
keywords: [Casualty]
text: |-
  Casualty 2
  Light 'Em Up deals 2 damage to target creature or planeswalker.
