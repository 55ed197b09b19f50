format: 1
name: Long-Range Sensor
mana_cost: "{2}{R}"
colors: [red]
types: [Artifact]
keywords: [Discover]
text: |-
  Whenever you attack a player, put a charge counter on this artifact.
  {1}, Remove two charge counters from this artifact: Discover 4. Activate only as a sorcery.
