format: 1
name: Tormod's Crypt
mana_cost: "{0}"
types: [Artifact]
text: |-
  {T}, Sacrifice this artifact: Exile target player's graveyard.
