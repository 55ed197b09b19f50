format: 1
name: Azorius Signet
mana_cost: "{2}"
types: [Artifact]
text: |-
  {1}, {T}: Add {W}{U}.
