format: 1
name: Ruby Medallion
mana_cost: "{2}"
types: [Artifact]
text: |-
  Red spells you cast cost {1} less to cast.
