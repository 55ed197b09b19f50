format: 1
name: Flayer Husk
mana_cost: "{1}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip, Living weapon]
text: |-
  Living weapon
  Equipped creature gets +1/+1.
  Equip {2}
