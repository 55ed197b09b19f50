format: 1
name: Leonin Scimitar
mana_cost: "{1}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+1.
  Equip {1}
