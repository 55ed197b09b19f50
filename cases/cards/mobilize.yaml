format: 1
name: Mobilize
mana_cost: "{G}"
colors: [green]
types: [Sorcery]
text: |-
  Untap all creatures you control.
