format: 1
name: Blackblade Reforged
mana_cost: "{2}"
supertypes: [Legendary]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+1 for each land you control.
  Equip legendary creature {3}
  Equip {7}
