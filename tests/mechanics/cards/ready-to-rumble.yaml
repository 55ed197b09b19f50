format: 1
name: Ready to Rumble
mana_cost: "{4}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Choose one —
  • Ready to Rumble deals 5 damage to target creature or planeswalker.
  • Destroy target artifact.
