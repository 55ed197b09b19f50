format: 1
name: Psychogenic Probe
mana_cost: "{2}"
types: [Artifact]
text: |-
  Whenever a spell or ability causes a player to shuffle their library, this artifact deals 2 damage to that player.
