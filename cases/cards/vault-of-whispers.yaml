format: 1
name: Vault of Whispers
types: [Artifact, Land]
text: |-
  {T}: Add {B}.
