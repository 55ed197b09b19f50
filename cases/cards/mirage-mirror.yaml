format: 1
name: Mirage Mirror
mana_cost: "{3}"
types: [Artifact]
text: |-
  {2}: This artifact becomes a copy of target artifact, creature, enchantment, or land until end of turn.
