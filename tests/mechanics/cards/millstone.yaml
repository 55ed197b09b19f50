format: 1
name: Millstone
mana_cost: "{2}"
types: [Artifact]
keywords: [Mill]
text: |-
  {2}, {T}: Target player mills two cards.
