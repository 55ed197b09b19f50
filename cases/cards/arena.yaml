format: 1
name: Arena
types: [Land]
keywords: [Fight]
text: |-
  {3}, {T}: Tap target creature you control and target creature of an opponent's choice they control. Those creatures fight each other.
