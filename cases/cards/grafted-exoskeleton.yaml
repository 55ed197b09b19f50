format: 1
name: Grafted Exoskeleton
mana_cost: "{4}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +2/+2 and has infect.
  Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.
  Equip {2}
