format: 1
name: Settle the Score
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Exile target creature. Put two loyalty counters on a planeswalker you control.
