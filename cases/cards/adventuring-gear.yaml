format: 1
name: Adventuring Gear
mana_cost: "{1}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip, Landfall]
text: |-
  Landfall — Whenever a land you control enters, equipped creature gets +2/+2 until end of turn.
  Equip {1}
