format: 1
name: Reflecting Pool
types: [Land]
text: |-
  {T}: Add one mana of any type that a land you control could produce.
