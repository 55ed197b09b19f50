format: 1
name: Killing Wave
mana_cost: "{X}{B}"
colors: [black]
types: [Sorcery]
text: |-
  For each creature, its controller sacrifices it unless they pay X life.
