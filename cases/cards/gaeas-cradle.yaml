format: 1
name: Gaea's Cradle
supertypes: [Legendary]
types: [Land]
text: |-
  {T}: Add {G} for each creature you control.
