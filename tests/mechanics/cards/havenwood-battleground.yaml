format: 1
name: Havenwood Battleground
types: [Land]
text: |-
  This land enters tapped.
  {T}: Add {G}.
  {T}, Sacrifice this land: Add {G}{G}.
