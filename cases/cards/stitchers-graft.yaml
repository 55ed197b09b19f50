format: 1
name: Stitcher's Graft
mana_cost: "{1}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +3/+3.
  Whenever equipped creature attacks, it doesn't untap during its controller's next untap step.
  Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.
  Equip {2}
