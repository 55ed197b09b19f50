format: 1
name: Doubling Cube
mana_cost: "{2}"
types: [Artifact]
keywords: [Double]
text: |-
  {3}, {T}: Double the amount of each type of unspent mana you have.
