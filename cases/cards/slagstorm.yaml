format: 1
name: Slagstorm
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Choose one —
  • Slagstorm deals 3 damage to each creature.
  • Slagstorm deals 3 damage to each player.
