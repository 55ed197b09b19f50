format: 1
name: Runed Stalactite
mana_cost: "{1}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+1 and is every creature type.
  Equip {2}
