format: 1
name: Terramorphic Expanse
types: [Land]
text: |-
  {T}, Sacrifice this land: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.
