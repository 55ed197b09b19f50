format: 1
name: Rolling Thunder
mana_cost: "{X}{R}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Rolling Thunder deals X damage divided as you choose among any number of targets.
