format: 1
name: Kindred Dominance
mana_cost: "{5}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Choose a creature type. Destroy all creatures that aren't of the chosen type.
