format: 1
name: Jade Statue
mana_cost: "{4}"
types: [Artifact]
text: |-
  {2}: This artifact becomes a 3/6 Golem artifact creature until end of combat. Activate only during combat.
