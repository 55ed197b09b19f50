format: 1
name: Arcane Lighthouse
types: [Land]
text: |-
  {T}: Add {C}.
  {1}, {T}: Until end of turn, creatures your opponents control lose hexproof and shroud and can't have hexproof or shroud.
