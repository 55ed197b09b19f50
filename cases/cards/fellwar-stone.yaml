format: 1
name: Fellwar Stone
mana_cost: "{2}"
types: [Artifact]
text: |-
  {T}: Add one mana of any color that a land an opponent controls could produce.
