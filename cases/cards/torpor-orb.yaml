format: 1
name: Torpor Orb
mana_cost: "{2}"
types: [Artifact]
text: |-
  Creatures entering don't cause abilities to trigger.
