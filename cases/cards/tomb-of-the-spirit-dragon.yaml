format: 1
name: Tomb of the Spirit Dragon
types: [Land]
text: |-
  {T}: Add {C}.
  {2}, {T}: You gain 1 life for each colorless creature you control.
