format: 1
name: Tidings
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Draw four cards.
