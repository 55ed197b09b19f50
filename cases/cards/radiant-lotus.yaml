format: 1
name: Radiant Lotus
mana_cost: "{6}"
types: [Artifact]
text: |-
  {T}, Sacrifice one or more artifacts: Choose a color. Target player adds three mana of the chosen color for each artifact sacrificed this way.
