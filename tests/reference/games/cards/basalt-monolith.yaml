format: 1
name: Basalt Monolith
mana_cost: "{3}"
types: [Artifact]
text: |-
  This artifact doesn't untap during your untap step.
  {T}: Add {C}{C}{C}.
  {3}: Untap this artifact.
