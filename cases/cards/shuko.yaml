format: 1
name: Shuko
mana_cost: "{1}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+0.
  Equip {0}
