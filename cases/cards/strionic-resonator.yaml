format: 1
name: Strionic Resonator
mana_cost: "{2}"
types: [Artifact]
text: |-
  {2}, {T}: Copy target triggered ability you control. You may choose new targets for the copy.
