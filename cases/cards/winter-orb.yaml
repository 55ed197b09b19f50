format: 1
name: Winter Orb
mana_cost: "{2}"
types: [Artifact]
text: |-
  As long as this artifact is untapped, players can't untap more than one land during their untap steps.
