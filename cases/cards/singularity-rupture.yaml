format: 1
name: Singularity Rupture
mana_cost: "{3}{U}{B}{B}"
colors: [blue, black]
types: [Sorcery]
keywords: [Mill]
text: |-
  Destroy all creatures, then any number of target players each mill half their library, rounded down.
