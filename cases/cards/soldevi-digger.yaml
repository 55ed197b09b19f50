format: 1
name: Soldevi Digger
mana_cost: "{2}"
types: [Artifact]
text: |-
  {2}: Put the top card of your graveyard on the bottom of your library.
