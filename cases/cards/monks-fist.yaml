format: 1
name: Monk's Fist
mana_cost: "{2}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip, Job select]
text: |-
  Job select
  Equipped creature gets +1/+0 and is a Monk in addition to its other types.
  Equip {2}
