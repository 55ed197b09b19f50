format: 1
name: Hidden Cataract
types: [Land]
subtypes: [Cave]
keywords: [Discover]
text: |-
  This land enters tapped.
  {T}: Add {U}.
  {4}{U}, {T}, Sacrifice this land: Discover 4. Activate only as a sorcery.
