format: 1
name: Karakas
supertypes: [Legendary]
types: [Land]
text: |-
  {T}: Add {W}.
  {T}: Return target legendary creature to its owner's hand.
