format: 1
name: Rath's Edge
supertypes: [Legendary]
types: [Land]
text: |-
  {T}: Add {C}.
  {4}, {T}, Sacrifice a land: Rath's Edge deals 1 damage to any target.
