format: 1
name: Tangle Wire
mana_cost: "{3}"
types: [Artifact]
keywords: [Fading]
text: |-
  Fading 4
  At the beginning of each player's upkeep, that player taps an untapped artifact, creature, or land they control for each fade counter on this artifact.
