format: 1
name: Demon's Horn
mana_cost: "{2}"
types: [Artifact]
text: |-
  Whenever a player casts a black spell, you may gain 1 life.
