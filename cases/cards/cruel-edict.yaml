format: 1
name: Cruel Edict
mana_cost: "{1}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Target opponent sacrifices a creature of their choice.
