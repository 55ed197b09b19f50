format: 1
name: Decompose
mana_cost: "{1}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Exile up to three target cards from a single graveyard.
