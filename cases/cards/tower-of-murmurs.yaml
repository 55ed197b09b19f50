format: 1
name: Tower of Murmurs
mana_cost: "{4}"
types: [Artifact]
keywords: [Mill]
text: |-
  {8}, {T}: Target player mills eight cards.
