format: 1
name: Mind Stone
mana_cost: "{2}"
types: [Artifact]
text: |-
  {T}: Add {C}.
  {1}, {T}, Sacrifice this artifact: Draw a card.
