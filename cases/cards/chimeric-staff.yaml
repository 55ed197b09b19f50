format: 1
name: Chimeric Staff
mana_cost: "{4}"
types: [Artifact]
text: |-
  {X}: This artifact becomes an X/X Construct artifact creature until end of turn.
