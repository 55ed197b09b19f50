format: 1
name: Veteran's Powerblade
mana_cost: "{3}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +2/+0.
  Equip Soldier {W}
  Equip {2}
