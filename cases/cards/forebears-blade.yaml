format: 1
name: Forebear's Blade
mana_cost: "{3}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +3/+0 and has vigilance and trample.
  Whenever equipped creature dies, attach this Equipment to target creature you control.
  Equip {3}
