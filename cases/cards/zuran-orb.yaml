format: 1
name: Zuran Orb
mana_cost: "{0}"
types: [Artifact]
text: |-
  Sacrifice a land: You gain 2 life.
