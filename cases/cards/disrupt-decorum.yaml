format: 1
name: Disrupt Decorum
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Sorcery]
keywords: [Goad]
text: |-
  Goad all creatures you don't control.
