format: 1
name: Liquimetal Coating
mana_cost: "{2}"
types: [Artifact]
text: |-
  {T}: Target permanent becomes an artifact in addition to its other types until end of turn.
