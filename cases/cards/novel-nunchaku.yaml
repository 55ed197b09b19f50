format: 1
name: Novel Nunchaku
mana_cost: "{2}{G}"
colors: [green]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip, Fight]
text: |-
  When this Equipment enters, attach it to target creature you control. When you do, equipped creature fights up to one target creature an opponent controls.
  Equipped creature gets +1/+1 and has trample.
  Equip {3}
