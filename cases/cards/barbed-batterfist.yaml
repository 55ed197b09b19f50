format: 1
name: Barbed Batterfist
mana_cost: "{1}{R}"
colors: [red]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip, "For Mirrodin!"]
text: |-
  For Mirrodin!
  Equipped creature gets +1/-1.
  Equip {1}
