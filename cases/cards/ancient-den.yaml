format: 1
name: Ancient Den
types: [Artifact, Land]
text: |-
  {T}: Add {W}.
