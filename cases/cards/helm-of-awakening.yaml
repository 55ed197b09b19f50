format: 1
name: Helm of Awakening
mana_cost: "{2}"
types: [Artifact]
text: |-
  Spells cost {1} less to cast.
