format: 1
name: Crystal Vein
types: [Land]
text: |-
  {T}: Add {C}.
  {T}, Sacrifice this land: Add {C}{C}.
