format: 1
name: Lion's Eye Diamond
mana_cost: "{0}"
types: [Artifact]
text: |-
  Discard your hand, Sacrifice this artifact: Add three mana of any one color. Activate only as an instant.
