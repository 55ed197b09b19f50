format: 1
name: Desecrated Tomb
mana_cost: "{3}"
types: [Artifact]
text: |-
  Whenever one or more creature cards leave your graveyard, create a 1/1 black Bat creature token with flying.
