format: 1
name: Virtue's Ruin
mana_cost: "{2}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Destroy all white creatures.
