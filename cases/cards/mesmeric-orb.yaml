format: 1
name: Mesmeric Orb
mana_cost: "{2}"
types: [Artifact]
keywords: [Mill]
text: |-
  Whenever a permanent becomes untapped, that permanent's controller mills a card.
