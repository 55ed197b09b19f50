format: 1
name: Lightning Greaves
mana_cost: "{2}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature has haste and shroud.
  Equip {0}
