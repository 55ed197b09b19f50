format: 1
name: Wooded Foothills
types: [Land]
text: |-
  {T}, Pay 1 life, Sacrifice this land: Search your library for a Mountain or Forest card, put it onto the battlefield, then shuffle.
