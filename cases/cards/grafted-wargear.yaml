format: 1
name: Grafted Wargear
mana_cost: "{3}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +3/+2.
  Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.
  Equip {0}
