format: 1
name: Barrow-Blade
mana_cost: "{1}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+1.
  Whenever equipped creature blocks or becomes blocked by a creature, that creature loses all abilities until end of turn.
  Equip {1}
