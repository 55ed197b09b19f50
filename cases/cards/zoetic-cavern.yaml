format: 1
name: Zoetic Cavern
types: [Land]
keywords: [Morph]
text: |-
  {T}: Add {C}.
  Morph {2}
