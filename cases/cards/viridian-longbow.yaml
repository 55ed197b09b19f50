format: 1
name: Viridian Longbow
mana_cost: "{1}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature has "{T}: This creature deals 1 damage to any target."
  Equip {3}
