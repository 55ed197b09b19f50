format: 1
name: Upheaval
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Return all permanents to their owners' hands.
