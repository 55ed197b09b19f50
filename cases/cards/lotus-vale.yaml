format: 1
name: Lotus Vale
types: [Land]
text: |-
  If this land would enter, sacrifice two untapped lands instead. If you do, put this land onto the battlefield. If you don't, put it into its owner's graveyard.
  {T}: Add three mana of any one color.
