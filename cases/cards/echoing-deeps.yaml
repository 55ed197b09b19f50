format: 1
name: Echoing Deeps
types: [Land]
subtypes: [Cave]
text: |-
  You may have this land enter tapped as a copy of any land card in a graveyard, except it's a Cave in addition to its other types.
  {T}: Add {C}.
