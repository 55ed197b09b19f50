format: 1
name: Damping Matrix
mana_cost: "{3}"
types: [Artifact]
text: |-
  Activated abilities of artifacts and creatures can't be activated unless they're mana abilities.
