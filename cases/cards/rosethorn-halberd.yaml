format: 1
name: Rosethorn Halberd
mana_cost: "{G}"
colors: [green]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  When this Equipment enters, attach it to target non-Human creature you control.
  Equipped creature gets +2/+1.
  Equip {5}
