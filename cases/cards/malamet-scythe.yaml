format: 1
name: Malamet Scythe
mana_cost: "{2}{G}"
colors: [green]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip, Flash]
text: |-
  Flash
  When this Equipment enters, attach it to target creature you control.
  Equipped creature gets +2/+2.
  Equip {4}
