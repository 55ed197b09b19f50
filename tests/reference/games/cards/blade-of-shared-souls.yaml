format: 1
name: Blade of Shared Souls
mana_cost: "{2}{U}"
colors: [blue]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip, "For Mirrodin!"]
text: |-
  For Mirrodin!
  Whenever this Equipment becomes attached to a creature, for as long as this Equipment remains attached to it, you may have that creature become a copy of another target creature you control.
  Equip {2}
