format: 1
name: Jet Medallion
mana_cost: "{2}"
types: [Artifact]
text: |-
  Black spells you cast cost {1} less to cast.
