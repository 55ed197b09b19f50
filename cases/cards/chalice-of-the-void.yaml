format: 1
name: Chalice of the Void
mana_cost: "{X}{X}"
types: [Artifact]
text: |-
  This artifact enters with X charge counters on it.
  Whenever a player casts a spell with mana value equal to the number of charge counters on this artifact, counter that spell.
