format: 1
name: Cobbled Wings
mana_cost: "{2}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature has flying.
  Equip {1}
