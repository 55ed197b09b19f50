format: 1
name: Barter in Blood
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Each player sacrifices two creatures of their choice.
