format: 1
name: Howling Mine
mana_cost: "{2}"
types: [Artifact]
text: |-
  At the beginning of each player's draw step, if this artifact is untapped, that player draws an additional card.
