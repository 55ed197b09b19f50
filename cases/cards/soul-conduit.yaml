format: 1
name: Soul Conduit
mana_cost: "{6}"
types: [Artifact]
text: |-
  {6}, {T}: Two target players exchange life totals.
