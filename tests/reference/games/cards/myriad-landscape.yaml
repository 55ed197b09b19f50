format: 1
name: Myriad Landscape
types: [Land]
text: |-
  This land enters tapped.
  {T}: Add {C}.
  {2}, {T}, Sacrifice this land: Search your library for up to two basic land cards that share a land type, put them onto the battlefield tapped, then shuffle.
