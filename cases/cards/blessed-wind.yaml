format: 1
name: Blessed Wind
mana_cost: "{7}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Target player's life total becomes 20.
