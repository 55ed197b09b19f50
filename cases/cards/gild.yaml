format: 1
name: Gild
mana_cost: "{3}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Exile target creature. Create a Gold token.
