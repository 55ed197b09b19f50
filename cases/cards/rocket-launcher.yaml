format: 1
name: Rocket Launcher
mana_cost: "{4}"
types: [Artifact]
text: |-
  {2}: This artifact deals 1 damage to any target. Destroy this artifact at the beginning of the next end step. Activate only if you've controlled this artifact continuously since the beginning of your most recent turn.
