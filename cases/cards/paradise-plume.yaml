format: 1
name: Paradise Plume
mana_cost: "{4}"
types: [Artifact]
text: |-
  As this artifact enters, choose a color.
  Whenever a player casts a spell of the chosen color, you may gain 1 life.
  {T}: Add one mana of the chosen color.
