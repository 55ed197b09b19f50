format: 1
name: Trailblazer's Boots
mana_cost: "{2}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature has nonbasic landwalk.
  Equip {2}
