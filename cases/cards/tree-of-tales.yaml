format: 1
name: Tree of Tales
types: [Artifact, Land]
text: |-
  {T}: Add {G}.
