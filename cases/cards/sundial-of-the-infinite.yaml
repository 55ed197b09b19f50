format: 1
name: Sundial of the Infinite
mana_cost: "{2}"
types: [Artifact]
text: |-
  {1}, {T}: End the turn. Activate only during your turn.
