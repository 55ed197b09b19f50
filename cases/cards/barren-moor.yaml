format: 1
name: Barren Moor
types: [Land]
keywords: [Cycling]
text: |-
  This land enters tapped.
  {T}: Add {B}.
  Cycling {B}
