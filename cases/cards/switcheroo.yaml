format: 1
name: Switcheroo
mana_cost: "{4}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Exchange control of two target creatures.
