format: 1
name: Reliquary Tower
types: [Land]
text: |-
  You have no maximum hand size.
  {T}: Add {C}.
