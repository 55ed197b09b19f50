format: 1
name: Prosthetic Injector
mana_cost: "{1}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +0/+2 and has toxic 1.
  Equip {1}
