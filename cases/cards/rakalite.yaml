format: 1
name: Rakalite
mana_cost: "{6}"
types: [Artifact]
text: |-
  {2}: Prevent the next 1 damage that would be dealt to any target this turn. Return this artifact to its owner's hand at the beginning of the next end step.
