format: 1
name: Plow Through
mana_cost: "{G}"
colors: [green]
types: [Sorcery]
keywords: [Fight]
text: |-
  Choose one —
  • Target creature you control fights target creature an opponent controls.
  • Destroy target Vehicle.
