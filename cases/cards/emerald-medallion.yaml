format: 1
name: Emerald Medallion
mana_cost: "{2}"
types: [Artifact]
text: |-
  Green spells you cast cost {1} less to cast.
