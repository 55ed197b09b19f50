format: 1
name: Mutavault
types: [Land]
text: |-
  {T}: Add {C}.
  {1}: This land becomes a 2/2 creature with all creature types until end of turn. It's still a land.
