format: 1
name: Lotus Bloom
types: [Artifact]
keywords: [Suspend]
text: |-
  Suspend 3—{0}
  {T}, Sacrifice this artifact: Add three mana of any one color.
