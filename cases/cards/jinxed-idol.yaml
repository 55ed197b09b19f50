format: 1
name: Jinxed Idol
mana_cost: "{2}"
types: [Artifact]
text: |-
  At the beginning of your upkeep, this artifact deals 2 damage to you.
  Sacrifice a creature: Target opponent gains control of this artifact.
