format: 1
name: Colossus Hammer
mana_cost: "{1}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +10/+10 and loses flying.
  Equip {8}
