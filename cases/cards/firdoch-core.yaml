format: 1
name: Firdoch Core
mana_cost: "{3}"
types: [Kindred, Artifact]
subtypes: [Shapeshifter]
keywords: [Changeling]
text: |-
  Changeling
  {T}: Add one mana of any color.
  {4}: This artifact becomes a 4/4 artifact creature until end of turn.
