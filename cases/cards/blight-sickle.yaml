format: 1
name: Blight Sickle
mana_cost: "{2}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+0 and has wither.
  Equip {2}
