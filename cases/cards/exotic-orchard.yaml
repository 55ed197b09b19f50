format: 1
name: Exotic Orchard
types: [Land]
text: |-
  {T}: Add one mana of any color that a land an opponent controls could produce.
