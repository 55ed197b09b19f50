format: 1
name: Static Orb
mana_cost: "{3}"
types: [Artifact]
text: |-
  As long as this artifact is untapped, players can't untap more than two permanents during their untap steps.
