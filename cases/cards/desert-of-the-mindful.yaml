format: 1
name: Desert of the Mindful
types: [Land]
subtypes: [Desert]
keywords: [Cycling]
text: |-
  This land enters tapped.
  {T}: Add {U}.
  Cycling {1}{U}
