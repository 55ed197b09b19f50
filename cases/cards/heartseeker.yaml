format: 1
name: Heartseeker
mana_cost: "{4}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +2/+1 and has "{T}, Unattach Heartseeker: Destroy target creature."
  Equip {5}
