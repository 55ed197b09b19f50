format: 1
name: Lithoform Engine
mana_cost: "{4}"
supertypes: [Legendary]
types: [Artifact]
text: |-
  {2}, {T}: Copy target activated or triggered ability you control. You may choose new targets for the copy.
  {3}, {T}: Copy target instant or sorcery spell you control. You may choose new targets for the copy.
  {4}, {T}: Copy target permanent spell you control.
