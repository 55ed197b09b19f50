format: 1
name: Dimir Signet
mana_cost: "{2}"
types: [Artifact]
text: |-
  {1}, {T}: Add {U}{B}.
