format: 1
name: Blade of Selves
mana_cost: "{2}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature has myriad.
  Equip {4}
