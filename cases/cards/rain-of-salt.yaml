format: 1
name: Rain of Salt
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Destroy two target lands.
