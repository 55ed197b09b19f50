format: 1
name: Peter Parker's Camera
mana_cost: "{1}"
types: [Artifact]
text: |-
  This artifact enters with three film counters on it.
  {2}, {T}, Remove a film counter from this artifact: Copy target activated or triggered ability you control. You may choose new targets for the copy.
