format: 1
name: Conductive Machete
mana_cost: "{4}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip, Manifest, Manifest dread]
text: |-
  When this Equipment enters, manifest dread, then attach this Equipment to that creature.
  Equipped creature gets +2/+1.
  Equip {4}
