format: 1
name: Mirror Gallery
mana_cost: "{5}"
types: [Artifact]
text: |-
  The "legend rule" doesn't apply.
