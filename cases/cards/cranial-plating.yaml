format: 1
name: Cranial Plating
mana_cost: "{2}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+0 for each artifact you control.
  {B}{B}: Attach this Equipment to target creature you control.
  Equip {1}
