format: 1
name: Worldslayer
mana_cost: "{5}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Whenever equipped creature deals combat damage to a player, destroy all permanents other than this Equipment.
  Equip {5}
