format: 1
name: Command Beacon
types: [Land]
text: |-
  {T}: Add {C}.
  {T}, Sacrifice this land: Put your commander into your hand from the command zone.
